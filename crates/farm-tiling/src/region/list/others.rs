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

/// The steps of a turn of backtracking. It has one more for each spot, as planning a sweep is slow.
const TURN: u64 = 1 << 16;
/// The sweep's turn has this many times the steps, which are quicker.
const SWEEP_SHARE: u64 = 4;

#[derive(Clone, Debug)]
pub(super) struct Others {
    backtracking: Backtracking,
    /// Made on its first turn.
    enumerator: Option<Enumerator>,
    running: Running,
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
        Self { backtracking, enumerator: None, running: Running::Both, waited: 0 }
    }

    pub(super) fn next(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Tiling>, OutOfSteps> {
        let turn = TURN + board.open.len() as u64;
        let round = turn + SWEEP_SHARE * turn;
        while !budget.is_spent() {
            let before = budget.left();
            let found = match (self.running, self.waited % round) {
                (Running::Backtracking, _) => self.backtrack(board, budget),
                (Running::Sweep, _) => self.sweep(board, budget),
                (Running::Both, time) if time < turn => {
                    budget.share(turn - time, |share| self.backtrack(board, share))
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

    fn backtrack(&mut self, board: &Board, budget: &mut Budget) -> Result<Option<Tiling>, Limit> {
        Ok(self.backtracking.next(board, budget)?)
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
