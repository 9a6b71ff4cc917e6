//! Turns an order of cells into a [`Sweep`].

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::order::{Order, hugging};
use super::{Move, NO_SLOT, Room, Sweep, bit};
use crate::region::board::parts::flood;
use crate::region::board::{Board, Spot};

/// Up to this many cells, comparing orders costs more than the best one saves.
const SMALL_PART: usize = 24;

/// Makes sweeps, each in time proportional to its own size.
#[derive(Debug)]
pub(crate) struct Planner<'a> {
    board: &'a Board,
    /// One more than each spot's rank, and 0 between uses.
    marks: Vec<u32>,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, marks: board.array() }
    }

    /// The best sweep of `part`, unless every one has a frontier too wide for a word.
    pub(crate) fn narrowest(&mut self, part: &[Spot]) -> Option<Sweep> {
        let mut sweep = |order: Order| {
            let spots = order.arrange(self.board, part, &mut self.marks);
            Some(self.plan(spots, part.len(), NO_SLOT)).filter(|sweep| sweep.len() == part.len())
        };
        if part.len() <= SMALL_PART {
            return sweep(Order::Rows);
        }
        // Sweeps are large, so the best is made again rather than kept.
        let costs = Order::ALL
            .into_iter()
            .filter_map(|order| Some((sweep(order)?.cost() * order.handicap(), order)));
        let (_, best) = costs.min_by_key(|&(cost, _)| cost)?;
        sweep(best)
    }

    /// Up to `len` cells, outwards from `centre`. Pieces may stick out into the cells beyond.
    pub(crate) fn outwards(&mut self, centre: Spot, len: usize) -> Sweep {
        let spots = hugging(self.board, centre, len, &mut self.marks);
        self.plan(spots, len, u8::MAX)
    }

    /// The rooms that the pieces of `sweep` stick out into. This takes a pass over their part.
    pub(crate) fn rooms_beyond(&mut self, sweep: &Sweep) -> Vec<Room> {
        let mut seen = sweep.spots[..sweep.len()].to_vec();
        seen.iter().for_each(|&spot| self.marks[spot] = 1);
        let (mut rooms, mut beyond) = (Vec::new(), Vec::from_iter(sweep.len()..sweep.spots.len()));
        while let Some(&rank) = beyond.first() {
            let before = seen.len();
            flood(self.board, sweep.spots[rank], &mut self.marks, &mut seen);
            let ranks =
                beyond.extract_if(.., |&mut rank| self.marks[sweep.spots[rank]] != 0).collect();
            rooms.push(Room { area: seen.len() - before, ranks });
        }
        seen.iter().for_each(|&spot| self.marks[spot] = 0);
        rooms
    }

    /// Ranks `spots`, and after them the cells that their pieces reach. Stops after `len` cells,
    /// or when the frontier is `too_wide`.
    fn plan(&mut self, mut spots: Vec<Spot>, len: usize, too_wide: u8) -> Sweep {
        (1..).zip(&spots).for_each(|(mark, &spot)| self.marks[spot] = mark);
        let (mut slots, mut taken) = (vec![NO_SLOT; spots.len()], 0_u64);
        let (mut moves, mut starts, mut widths) = (Vec::new(), vec![0], Vec::new());
        let mut reached = vec![false; spots.len()];
        for rank in 0..len {
            let Some(&spot) = spots.get(rank) else { break };
            for way in self.board.ways(spot) {
                let [a, b, c] = self.board.piece(spot, way);
                let others = [if a == spot { b } else { a }, if c == spot { b } else { c }];
                if others.iter().any(|&other| (1..=rank).contains(&(self.marks[other] as usize))) {
                    continue;
                }
                let later = others.map(|other| {
                    if self.marks[other] == 0 {
                        spots.push(other);
                        slots.push(NO_SLOT);
                        reached.push(false);
                        self.marks[other] = spots.len() as u32;
                    }
                    self.marks[other] - 1
                });
                for rank in later.map(|rank| rank as usize) {
                    if !mem::replace(&mut reached[rank], true) {
                        slots[rank] = taken.trailing_ones() as u8;
                        taken |= bit(slots[rank]);
                    }
                }
                moves.push(Move { way, later });
            }
            let width = taken.count_ones() as u8;
            if width >= too_wide {
                break;
            }
            taken &= !bit(slots[rank]);
            starts.push(moves.len() as u32);
            widths.push(width);
        }
        spots.iter().for_each(|&spot| self.marks[spot] = 0);
        Sweep { spots, slots, widths, moves, starts }
    }
}
