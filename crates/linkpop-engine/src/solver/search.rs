//! A search that can be paused.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow::{Break, Continue};

use super::options::counts;
use super::playout::Playout;
use super::tree::Tree;
use super::verdict::{Budget, Verdict};
use crate::{Board, Cell, Link};

const LONG_GAME: usize = 100;
const ENDING: usize = 30;

/// A search for an order of pops that clears a board, run in slices of work.
///
/// ```
/// # use linkpop_engine::{Board, Budget, Search};
/// let board: Board = "AS AS AS BS\nCS CS BS AS".parse()?;
/// let mut search = Search::new(&board, Budget::default());
/// let verdict = loop {
///     if let Some(verdict) = search.resume(Budget(2)) {
///         break verdict;
///     }
/// };
/// assert_eq!(verdict, board.solve(Budget::default()));
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone)]
pub struct Search {
    start: Board,
    budget: Budget,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Repair(Playout),
    Strategy(Playout),
    Ending { opening: Vec<Link>, tree: Box<Tree> },
    Whole(Box<Tree>),
    Done(Verdict),
}

impl Search {
    /// Prepares a search that may do `budget` of work in all.
    pub fn new(board: &Board, budget: Budget) -> Self {
        Self::repairing(board, budget, [])
    }

    /// Like [`new`](Self::new), but first tries to mend a plan that the player has strayed from.
    ///
    /// `plan` gives the pairs in their order, each block by the cell where it stands on `board` now.
    pub fn repairing(
        board: &Board,
        budget: Budget,
        plan: impl IntoIterator<Item = (Cell, Cell)>,
    ) -> Self {
        let stage = if counts(board).iter().any(|count| count % 2 == 1) {
            Stage::Done(Verdict::Impossible)
        } else {
            let playout = Playout::new(board, plan);
            if playout.has_plan() { Stage::Repair(playout) } else { Stage::Strategy(playout) }
        };
        Self { start: board.clone(), budget, stage }
    }

    /// Does about `slice` of work, and returns the verdict once there is one.
    pub fn resume(&mut self, slice: Budget) -> Option<Verdict> {
        for _ in 0..slice.0.max(1) {
            if let Some(stage) = self.step() {
                self.stage = stage;
            }
            if let Stage::Done(verdict) = &self.stage {
                return Some(verdict.clone());
            }
        }
        None
    }

    fn step(&mut self) -> Option<Stage> {
        let whole = || Stage::Whole(Box::new(Tree::new(&self.start, self.budget)));
        let is_repair = matches!(self.stage, Stage::Repair(_));
        match &mut self.stage {
            Stage::Repair(playout) | Stage::Strategy(playout) => {
                if playout.step().is_some() {
                    return None;
                }
                let pops = playout.pops();
                Some(if playout.is_cleared() {
                    Stage::Done(Verdict::Cleared(pops.to_vec()))
                } else if is_repair {
                    Stage::Strategy(Playout::new(&self.start, []))
                } else if pops.len() < LONG_GAME {
                    whole()
                } else {
                    let opening = pops[..pops.len() - ENDING].to_vec();
                    let board = self.start.replay(opening.iter().map(|link| link.ends())).ok()?;
                    let tree = Box::new(Tree::new(&board, Budget(self.budget.0 / 100)));
                    Stage::Ending { opening, tree }
                })
            }
            Stage::Ending { opening, tree } => match tree.step() {
                Continue(()) => None,
                Break(Verdict::Cleared(ending)) => {
                    Some(Stage::Done(Verdict::Cleared([&opening[..], &ending].concat())))
                }
                Break(_) => Some(whole()),
            },
            Stage::Whole(tree) => tree.step().break_value().map(Stage::Done),
            Stage::Done(_) => None,
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("start", &self.start).finish_non_exhaustive()
    }
}
