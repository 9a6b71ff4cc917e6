//! A search that can be paused.
//!
//! It is a chain of small steps, each of which depends only on those before it. So where the pauses fall
//! changes nothing. The stages go from cheap and hopeful to costly and sure:
//!
//! ```text
//!   odd symbol → stale plan → judge's strategy → odd component → other endings → all games
//! ```

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::budget::{Budget, Work};
use super::parity::{has_odd_component, has_odd_symbol};
use super::playout::Playout;
use super::tree::AnyTree;
use super::verdict::Verdict;
use crate::{Board, Cell, Link};

/// Past this much memory the search gives up, whatever its budget.
const MAX_BYTES: usize = 256 << 20;
/// A game of this many pops has opened the board so wide that it rarely goes wrong before its ending.
const LONG_GAME: usize = 100;
/// The pops that count as the ending.
const ENDING: usize = 30;
/// The most work that other endings get.
const ENDING_BUDGET: Budget = Budget(2000);

/// A search for an order of pops that clears a board, run in slices of work.
///
/// It needs no thread or clock. The verdict, pops included, is the same however it is sliced.
/// Needs the feature `game`.
///
/// ```
/// # use linkpop_engine::{Board, Budget, Search};
/// let board: Board = "AS AS AS BS\nCS CS BS AS".parse()?;
/// let mut search = Search::new(&board, Budget::default());
/// let verdict = loop {
///     match search.resume(Budget(2)) {
///         Some(verdict) => break verdict,
///         None => { /* draw a frame */ }
///     }
/// };
/// assert_eq!(verdict, board.solve(Budget::default()));
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone)]
pub struct Search {
    start: Board,
    stage: Stage,
    spent: Work,
    /// The budget, and on top of it what the playouts have cost, as they are free of charge.
    limit: Work,
    max_bytes: usize,
}

#[derive(Clone)]
enum Stage {
    Playout(Box<Playout>),
    // It searches on from the opening of the judge's game, so its failure proves nothing.
    Ending { opening: Vec<Link>, tree: AnyTree, until: Work },
    AllGames(AnyTree),
    Decided(Verdict),
    GaveUp { most_promising: Option<Link>, is_out_of_memory: bool },
}

impl Search {
    /// Prepares a search that may spend `budget` in all its slices together.
    pub fn new(board: &Board, budget: Budget) -> Self {
        Self::repairing(board, budget, [])
    }

    /// Like [`new`](Self::new), but first tries to mend a plan that the player has strayed from, free of
    /// charge. [`Game`](crate::Game) does this by itself.
    ///
    /// `plan` gives the pairs in their order, each block by the cell where it stands on `board` now.
    /// Blocks that it leaves out are paired with each other, and pairs that do not match are ignored.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Budget, Search, Verdict};
    /// let board: Board = "AS AS AS BS\nCS CS BS AS".parse()?;
    /// let plan = [((0, 0).into(), (1, 3).into()), ((0, 1).into(), (0, 2).into())];
    /// let verdict = Search::repairing(&board, Budget(0), plan).resume(Budget(100));
    /// assert!(matches!(verdict, Some(Verdict::Cleared(_))));
    /// assert_eq!(board.solve(Budget(0)), Verdict::Unknown);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn repairing(
        board: &Board,
        budget: Budget,
        plan: impl IntoIterator<Item = (Cell, Cell)>,
    ) -> Self {
        let stage = if has_odd_symbol(board) {
            Stage::Decided(Verdict::Impossible)
        } else {
            Stage::Playout(Box::new(Playout::new(board, plan)))
        };
        let (spent, limit) = (Work::default(), budget.into());
        Self { start: board.clone(), stage, spent, limit, max_bytes: MAX_BYTES }
    }

    /// Works on until the `slice` is used up, and returns the verdict once there is one. Later calls
    /// return it again.
    ///
    /// Even a slice of 0 makes one step, and a step is never cut short. `Budget(1000)` mostly takes a
    /// millisecond or two.
    pub fn resume(&mut self, slice: Budget) -> Option<Verdict> {
        self.resume_for(slice.into())
    }

    /// Whether it gave up for lack of memory, so that a larger budget would not help.
    ///
    /// ```
    /// # use linkpop_engine::{Budget, Search, Verdict};
    /// let mut search = Search::new(&"AS AS AS BS\nCS CS BS AS".parse()?, Budget(0));
    /// assert_eq!(search.finish(), Verdict::Unknown);
    /// assert!(!search.is_out_of_memory());
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.stage, Stage::GaveUp { is_out_of_memory: true, .. })
    }

    /// Works on until there is a verdict.
    pub fn finish(&mut self) -> Verdict {
        self.resume(Budget(u64::MAX)).unwrap_or(Verdict::Unknown)
    }

    pub(in crate::game) fn resume_for(&mut self, slice: Work) -> Option<Verdict> {
        let pause = self.spent + slice;
        loop {
            if let Some(next) = self.step() {
                self.stage = next;
            }
            match &self.stage {
                Stage::Decided(verdict) => return Some(verdict.clone()),
                Stage::GaveUp { .. } => return Some(Verdict::Unknown),
                _ if self.spent >= pause => return None,
                _ => {}
            }
        }
    }

    pub(in crate::game) fn spent(&self) -> Work {
        self.spent
    }

    /// The first pop of the game that has got furthest, and failing that the judge's choice.
    pub(in crate::game) fn most_promising_pop(&self) -> Option<Link> {
        let pop = match &self.stage {
            Stage::AllGames(tree) => tree.longest_line().first().copied(),
            Stage::GaveUp { most_promising, .. } => *most_promising,
            Stage::Decided(verdict) => verdict.pops().first().copied(),
            Stage::Playout(_) | Stage::Ending { .. } => None,
        };
        pop.or_else(|| self.start.best_link())
    }

    /// Makes one step, and returns the next stage if this one is over.
    fn step(&mut self) -> Option<Stage> {
        let Self { start, stage, spent, limit, max_bytes } = self;
        match stage {
            Stage::Playout(playout) => {
                let mut work = Work::default();
                let is_over = playout.step(&mut work).is_none();
                *spent += work;
                *limit += work;
                is_over.then(|| stage_after(playout, start, spent, *limit))
            }
            Stage::Ending { opening, tree, until } => match tree.step(spent) {
                Some(Verdict::Cleared(ending)) => {
                    Some(Stage::Decided(Verdict::Cleared([&opening[..], &ending].concat())))
                }
                None if spent < until => None,
                _ => Some(Stage::AllGames(AnyTree::new(start))),
            },
            Stage::AllGames(tree) => tree.step(spent).map(Stage::Decided).or_else(|| {
                let is_out_of_memory = tree.bytes() > *max_bytes;
                (is_out_of_memory || spent >= limit).then(|| Stage::GaveUp {
                    most_promising: tree.longest_line().first().copied(),
                    is_out_of_memory,
                })
            }),
            Stage::Decided(_) | Stage::GaveUp { .. } => None,
        }
    }
}

/// The stage that follows a finished playout.
fn stage_after(playout: &Playout, start: &Board, spent: &mut Work, limit: Work) -> Stage {
    let pops = playout.pops();
    if playout.is_cleared() {
        return Stage::Decided(Verdict::Cleared(pops.to_vec()));
    }
    if playout.has_plan() {
        return Stage::Playout(Box::new(Playout::new(start, [])));
    }
    // It costs more than a playout, so only the boards that fail one pay for it.
    if has_odd_component(start, &[], spent) {
        return Stage::Decided(Verdict::Impossible);
    }
    if pops.len() < LONG_GAME {
        return Stage::AllGames(AnyTree::new(start));
    }
    let opening = pops[..pops.len() - ENDING].to_vec();
    let board =
        start.replay(opening.iter().map(|link| link.ends())).expect("they were just played");
    let share = limit.saturating_sub(*spent).half().min(ENDING_BUDGET.into());
    Stage::Ending { opening, tree: AnyTree::new(&board), until: *spent + share }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("start", &self.start).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::{Budget, Search, Verdict};

    #[test]
    fn a_search_that_fills_its_memory_says_so() {
        let board = "AS AS AS BS\nCS CS BS AS".parse().unwrap();
        let mut search = Search { max_bytes: 1, ..Search::new(&board, Budget::default()) };
        assert_eq!((search.finish(), search.is_out_of_memory()), (Verdict::Unknown, true));
    }
}
