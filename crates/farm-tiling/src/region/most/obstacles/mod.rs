//! Sets of cells in which every cover leaves gaps. No two share a cell, so their gaps add up.
//!
//! An obstacle is found by a [`Window`] round a gap. The search lets each known obstacle keep its
//! gaps. If it fails even so, the cells to blame and the obstacles among them become one obstacle,
//! with one gap more.

mod window;

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::window::{Allowance, Window};
use crate::hash::HashSet;
use crate::region::board::{Board, Laid, Spot};

#[derive(Clone, Debug, Default)]
struct Obstacle {
    spots: Vec<Spot>,
    gaps: u32,
}

/// The obstacle that holds every spot that is in no other. It needs no gaps.
const OPEN_GROUND: u32 = 0;

#[derive(Debug)]
pub(super) struct Obstacles<'a> {
    board: &'a Board,
    all: Vec<Obstacle>,
    /// For each spot, its place in `all`.
    owners: Vec<u32>,
    numbers: Vec<u8>,
}

impl<'a> Obstacles<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let all = vec![Obstacle::default()];
        Self { board, all, owners: board.array(), numbers: board.array() }
    }

    /// Whether `gap` is in an obstacle that has no more gaps than it must.
    pub(super) fn explain(&self, gap: Spot, laid: &Laid) -> bool {
        let Obstacle { spots, gaps } = &self.all[self.owners[gap] as usize];
        *gaps > 0 && spots.iter().filter(|&&spot| laid[spot].is_none()).count() == *gaps as usize
    }

    /// Looks round `gap`, and says whether that proved one more gap to be needed.
    pub(super) fn search(&mut self, gap: Spot, steps: &mut u64) -> bool {
        let window = Window::around(self.board, gap, &mut self.numbers);
        let owners = Vec::from_iter(window.spots.iter().map(|&spot| self.owners[spot]));
        let mut known =
            Vec::from_iter(owners.iter().copied().filter(|&owner| owner != OPEN_GROUND));
        known.sort_unstable();
        known.dedup();
        let allowance = |&owner: &u32| Allowance {
            cells: owners
                .iter()
                .rev()
                .fold(0, |cells, &other| cells << 1 | u128::from(other == owner)),
            spare: self.all[owner as usize].gaps,
        };
        let allowances = Vec::from_iter(known.iter().map(allowance));
        let Some(needy) = window.refute(&allowances, steps) else { return false };

        let mut merged = Obstacle { spots: Vec::new(), gaps: 1 };
        for (cell, (&spot, &owner)) in window.spots.iter().zip(&owners).enumerate() {
            if needy >> cell & 1 == 0 {
                continue;
            }
            if owner == OPEN_GROUND {
                merged.spots.push(spot);
            } else {
                let Obstacle { spots, gaps } = mem::take(&mut self.all[owner as usize]);
                merged.spots.extend(spots);
                merged.gaps += gaps;
            }
        }
        merged.spots.iter().for_each(|&spot| self.owners[spot] = self.all.len() as u32);
        self.all.push(merged);
        true
    }

    /// For each of `order`, the gaps of the obstacles that lie wholly after it.
    pub(super) fn gaps_after(&self, order: &[Spot]) -> Vec<u32> {
        let mut seen = HashSet::default();
        let mut met = |spot: Spot| {
            let owner = self.owners[spot];
            if seen.insert(owner) { self.all[owner as usize].gaps } else { 0 }
        };
        let mut so_far = 0;
        let begun = Vec::from_iter(order.iter().map(|&spot| {
            so_far += met(spot);
            so_far
        }));
        begun.into_iter().map(|gaps| so_far - gaps).collect()
    }
}
