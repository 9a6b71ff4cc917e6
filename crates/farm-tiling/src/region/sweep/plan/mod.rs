//! Chooses an order for a part's cells, and turns it into a [`Sweep`].

mod branches;
mod too_wide;

use alloc::vec;
use alloc::vec::Vec;

use self::branches::ELSEWHERE;
pub(crate) use self::too_wide::looks_too_wide;
use super::{Move, NO_SLOT, Sweep, bit};
use crate::region::board::{Board, Spot};

/// What the cost of the order by branches is multiplied by. Its slanting line allows several times as
/// many frontiers as a straight one of as many cells, and all at its widest, where memory is short.
const BRANCHES_HANDICAP: u128 = 16;

/// Makes sweeps, each in time proportional to its own size. A *part* here is any connected set of
/// open spots that no piece leaves.
#[derive(Debug)]
pub(crate) struct Planner<'a> {
    board: &'a Board,
    /// By spot: its rank in the order at hand, or [`ELSEWHERE`].
    ranks: Vec<u32>,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, ranks: vec![ELSEWHERE; board.open.len()] }
    }

    /// The best sweep of `part`, unless its frontier is too wide for a word.
    pub(crate) fn best(&mut self, part: &[Spot]) -> Option<Sweep> {
        self.best_of_each([part])
    }

    /// The best sweep of `part`, unless it [looks too wide](looks_too_wide) for `memory` bytes.
    pub(crate) fn within(&mut self, part: &[Spot], memory: usize) -> Option<Sweep> {
        if looks_too_wide(self.board, part, memory) { None } else { self.best(part) }
    }

    /// One sweep of all of `parts`, each in its best order.
    pub(crate) fn best_of_each<'p>(
        &mut self,
        parts: impl IntoIterator<Item = &'p [Spot]>,
    ) -> Option<Sweep> {
        let mut spots = Vec::new();
        for part in parts {
            spots.append(&mut self.best_order(part)?);
        }
        Some(self.along(spots))
    }

    /// All of `parts`, however wide. Each ends in a compact corner, where dead ends show soon.
    pub(crate) fn by_branches<'p>(&mut self, parts: impl Iterator<Item = &'p [Spot]>) -> Sweep {
        let spots = parts.flat_map(|part| branches::arrange(self.board, part, &mut self.ranks));
        let spots = spots.collect();
        self.along(spots)
    }

    /// A good order keeps the line between done and undone short.
    fn best_order(&mut self, part: &[Spot]) -> Option<Vec<Spot>> {
        let mut by_rows = part.to_vec();
        by_rows.sort_unstable();
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_cached_key(|&spot| self.board.row_and_col(spot).1);
        let by_branches = branches::arrange(self.board, part, &mut self.ranks);
        let priced = [(by_rows, 1), (by_columns, 1), (by_branches, BRANCHES_HANDICAP)]
            .into_iter()
            .filter_map(|(spots, handicap)| {
                let sweep = self.along(spots);
                Some((cost(&sweep)? * handicap, sweep.spots))
            });
        priced.min_by_key(|&(cost, _)| cost).map(|(_, spots)| spots)
    }

    /// The sweep that takes `spots`, which are whole parts, in this order.
    fn along(&mut self, spots: Vec<Spot>) -> Sweep {
        (0..).zip(&spots).for_each(|(rank, &spot)| self.ranks[spot] = rank);
        let mut moves = Vec::new();
        let mut starts = vec![0];
        for &spot in &spots {
            moves.extend(self.moves(spot));
            starts.push(moves.len() as u32);
        }
        spots.iter().for_each(|&spot| self.ranks[spot] = ELSEWHERE);
        let (slots, widths) = lend_slots(&moves, &starts);
        Sweep { spots, slots, widths, moves, starts }
    }

    /// The pieces of which `spot` is the earliest cell.
    fn moves(&self, spot: Spot) -> impl Iterator<Item = Move> {
        self.board.ways(spot).filter_map(move |way| {
            let [a, b, c] = self.board.piece(spot, way);
            let others = [if a == spot { b } else { a }, if c == spot { b } else { c }];
            let later = others.map(|other| self.ranks[other]);
            (later[0].min(later[1]) > self.ranks[spot]).then_some(Move { way, later })
        })
    }
}

/// Lends each cell a bit of the frontier, from the first piece that reaches it until its own turn.
/// Gives the slot and the width of the frontier, by rank.
fn lend_slots(moves: &[Move], starts: &[u32]) -> (Vec<u8>, Vec<u8>) {
    let mut lent = vec![None; starts.len() - 1];
    let mut widths = Vec::with_capacity(lent.len());
    let mut taken = 0_u64;
    for (rank, &[start, end]) in starts.array_windows().enumerate() {
        for later in moves[start as usize..end as usize].iter().flat_map(|choice| choice.later) {
            // With all 64 bits taken, this is `NO_SLOT`.
            let lowest_free = taken.trailing_ones() as u8;
            taken |= bit(*lent[later as usize].get_or_insert(lowest_free));
        }
        widths.push(taken.count_ones() as u8);
        taken &= !lent[rank].map_or(0, bit);
    }
    (lent.into_iter().map(|slot| slot.unwrap_or(NO_SLOT)).collect(), widths)
}

/// A guess at how many frontiers occur along `sweep`, unless one is too wide for a word.
fn cost(sweep: &Sweep) -> Option<u128> {
    sweep.widths.iter().map(|&width| (width < NO_SLOT).then(|| 1_u128 << width)).sum()
}
