//! The tilings after the first, from a portfolio of two searches.
//!
//! [Backtracking](super::backtracking) works at any width, and mostly needs a few steps a tiling.
//! When it goes long without one, the sweep's [`Enumerator`] takes turns with it. If that is the first
//! to reach a new tiling, it lists all the rest.

use super::backtracking::Backtracking;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid};
use crate::region::budget::{Budget, OutOfSteps};
use crate::region::sweep::{Enumerator, Limit, Planner};
use crate::region::{Region, Tiling};

/// A turn of backtracking has these steps and one for each spot, since planning a sweep takes as long.
const TURN: u64 = 1 << 16;
/// The sweep's turn has this many times the steps, which are quicker.
const SWEEP_SHARE: u64 = 4;

#[derive(Clone, Debug)]
pub(super) struct Others {
    backtracking: Backtracking,
    /// Made on its first turn.
    enumerator: Option<Enumerator>,
    running: Running,
    /// The steps of a turn of backtracking.
    turn: u64,
    /// The steps since the latest tiling. They decide whose turn it is, so the order of the list does
    /// not depend on how the caller deals out the steps.
    waited: u64,
}

#[derive(Clone, Copy, Debug)]
enum Running {
    Both,
    Backtracking,
    Sweep,
}

impl Others {
    pub(super) fn after(first: Laid, board: &Board) -> Self {
        let backtracking = Backtracking::at(first, board);
        let turn = TURN + board.open.len() as u64;
        Self { backtracking, enumerator: None, running: Running::Both, turn, waited: 0 }
    }

    pub(super) fn next(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Tiling>, OutOfSteps> {
        let turn = self.turn;
        let round = turn + SWEEP_SHARE * turn;
        while !budget.is_spent() {
            let before = budget.left();
            let found = match (self.running, self.waited % round) {
                (Running::Backtracking, _) => self.backtracking.next(board, budget),
                (Running::Sweep, _) => self.sweep(board, budget),
                (Running::Both, time) if time < turn => {
                    budget.share(turn - time, |share| self.backtracking.next(board, share))
                }
                (Running::Both, time) => {
                    budget.share(round - time, |share| self.sweep(board, share))
                }
            };
            match found {
                Ok(tiling) => {
                    self.waited = 0;
                    return Ok(tiling);
                }
                Err(Limit::Steps) => self.waited += before - budget.left(),
                Err(Limit::Memory) => {
                    (self.running, self.enumerator) = (Running::Backtracking, None)
                }
            }
        }
        Err(OutOfSteps)
    }

    fn sweep(&mut self, board: &Board, budget: &mut Budget) -> Result<Option<Tiling>, Limit> {
        let enumerator = match &mut self.enumerator {
            Some(enumerator) => enumerator,
            none => {
                let sweep = Planner::new(board).best_of_each(Parts::of(board).iter());
                none.insert(Enumerator::new(sweep.ok_or(Limit::Memory)?, Region::DEFAULT_MEMORY))
            }
        };
        while let Some(pieces) = enumerator.next(budget)? {
            let mut laid = board.array();
            pieces.iter().for_each(|&(spot, way)| board.lay(&mut laid, spot, way));
            if !self.backtracking.has_listed(&laid) {
                self.running = Running::Sweep;
                return Ok(Some(board.tiling(&laid)));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;
    use core::iter;

    use super::*;
    use crate::Pieces;
    use crate::hash::HashSet;
    use crate::region::find::find;

    /// The tilings after the first, with `steps` given at a time, and whether the sweep took over.
    fn list(board: &Board, turn: u64, steps: u64) -> (Vec<Tiling>, bool) {
        let first = find(board, &Parts::of(board), &mut Budget::unlimited()).unwrap();
        let mut others = Others { turn, ..Others::after(first, board) };
        let results = iter::repeat_with(|| others.next(board, &mut Budget::new(steps)));
        let tilings = results.filter_map(Result::ok).map_while(|tiling| tiling).collect();
        (tilings, matches!(others.running, Running::Sweep))
    }

    #[test]
    fn the_sweep_takes_over_with_no_tiling_lost_or_repeated() {
        let board = Board::new(&Region::rectangle(6, 9).unwrap(), Pieces::L);
        let (alone, took_over) = list(&board, u32::MAX.into(), u64::MAX);
        assert!(!took_over);
        let expected = HashSet::from_iter(&alone);
        for turn in [2, 50] {
            let (tilings, took_over) = list(&board, turn, u64::MAX);
            assert!(took_over && tilings != alone && tilings[0] == alone[0]);
            assert_eq!(tilings.len(), alone.len());
            assert!(HashSet::from_iter(&tilings) == expected);
            assert!(list(&board, turn, 7).0 == tilings, "the order is the same in small portions");
        }
    }
}
