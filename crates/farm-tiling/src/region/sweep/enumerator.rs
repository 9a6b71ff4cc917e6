//! Decides whether some cells have a tiling, and gives their tilings one by one.
//!
//! The sweep goes forward once, with no tallies. A depth-first [traceback](super::traceback) then
//! meets no dead end, since every frontier in the tables can be reached from the start.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::traceback::{Predecessor, Traceback};
use super::{Limit, Sweep};
use crate::region::board::{Spot, Way};
use crate::region::budget::Budget;

/// The fewest bytes that a count takes for each frontier: a word, before and after a transposition.
const BYTES_TO_COUNT: u64 = 16;

/// It can stop and go on at any point, so that it can take turns with other searches.
#[derive(Clone, Debug)]
pub(crate) struct Enumerator {
    traceback: Traceback<()>,
    memory: usize,
    /// The ways back that are yet to be taken, the next one last.
    untried: Vec<Predecessor<()>>,
    /// By rank: the piece that was laid there, on the latest way back over that cell.
    pieces: Vec<Option<(Spot, Way)>>,
    /// The rank and frontier to go back from, unless that is in `untried`.
    next: Option<(usize, u64)>,
    /// Steps of earlier turns that were too few for the work at hand.
    saved: u64,
}

impl Enumerator {
    pub(crate) fn new(sweep: Sweep, memory: usize) -> Self {
        Self {
            next: Some((sweep.len(), 0)),
            pieces: vec![None; sweep.len()],
            traceback: Traceback::new(sweep, memory),
            memory,
            untried: Vec::new(),
            saved: 0,
        }
    }

    /// The pieces of the next tiling, or `None` after the last.
    ///
    /// [`Limit::Steps`] leaves `budget` spent, and no work is lost by it. [`Limit::Memory`] is final,
    /// and comes only where a count would not fit either.
    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Vec<(Spot, Way)>>, Limit> {
        let mut steps = Budget::new(budget.left().saturating_add(mem::take(&mut self.saved)));
        let found = self.search(&mut steps);
        if found == Err(Limit::Steps) {
            self.saved = steps.left();
            budget.charge(u64::MAX);
        } else {
            budget.charge(budget.left().saturating_sub(steps.left()));
        }
        Ok(found?.then(|| self.pieces.iter().copied().flatten().collect()))
    }

    /// If the first call of [`Self::next`] gave `None`: the cell that no frontier got past.
    pub(crate) fn dead_end(&self) -> Spot {
        let rank = self.traceback.tables.front.outcome().expect_err("there is no tiling");
        self.traceback.sweep.spots[rank]
    }

    /// Says whether it reached a further tiling.
    fn search(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        let Traceback { sweep, tables } = &mut self.traceback;
        while !tables.front.is_finished() {
            tables.advance(sweep, budget)?;
            // Without tallies it could go much further, but would seldom get to the end.
            if tables.front.frontiers() > self.memory as u64 / BYTES_TO_COUNT {
                return Err(Limit::Memory);
            }
        }
        if tables.front.outcome().is_err() {
            return Ok(false);
        }
        loop {
            match self.next {
                Some((0, _)) => {
                    self.next = None;
                    return Ok(true);
                }
                Some((rank, frontier)) => {
                    self.traceback.predecessors(rank - 1, frontier, budget, &mut self.untried)?;
                }
                None => {}
            }
            let Some(way_back) = self.untried.pop() else { return Ok(false) };
            self.pieces[way_back.rank] = way_back.piece;
            self.next = Some((way_back.rank, way_back.frontier));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pieces;
    use crate::region::Region;
    use crate::region::board::Board;
    use crate::region::sweep::Planner;

    /// The first `most` tilings of a rectangle by L, and how many turns of 1000 steps they took.
    fn list(rows: u32, cols: u32, most: usize, memory: usize) -> (Vec<Vec<(Spot, Way)>>, u32) {
        let board = Board::new(&Region::rectangle(rows, cols).unwrap(), Pieces::L);
        let sweep = Planner::new(&board).best(&Vec::from_iter(board.spots())).unwrap();
        let mut enumerator = Enumerator::new(sweep, memory);
        let (mut tilings, mut turns) = (Vec::new(), 0);
        while tilings.len() < most {
            match enumerator.next(&mut Budget::new(1000)) {
                Ok(Some(pieces)) => tilings.push(pieces),
                Ok(None) => break,
                Err(Limit::Steps) => turns += 1,
                Err(Limit::Memory) => panic!("it fits"),
            }
        }
        (tilings, turns)
    }

    #[test]
    fn gives_the_published_number_of_tilings() {
        assert_eq!(list(9, 5, usize::MAX, usize::MAX).0.len(), 384);
        assert_eq!(list(3, 5, usize::MAX, usize::MAX).0.len(), 0);
    }

    #[test]
    fn gives_the_same_tilings_in_more_steps_if_few_tables_fit() {
        let (expected, fewest_turns) = list(300, 6, 100, usize::MAX);
        let (tilings, turns) = list(300, 6, 100, 60_000);
        assert!(tilings == expected && turns > fewest_turns);
    }
}
