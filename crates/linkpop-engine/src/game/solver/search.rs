//! A search that can be paused.
//!
//! It is a chain of small steps, each of which depends only on those before it. So where the pauses fall
//! changes nothing. The stages go from cheap and hopeful to dear and sure:
//!
//! ```text
//!   stale plan → judge's strategy → other endings to a long game → all games
//! ```

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow::{self, Break, Continue};

use super::playout::Playout;
use super::tree::Exhaustive;
use super::verdict::{Budget, Verdict};
use super::work::pop_cost;
use crate::{Board, Cell, Link};

/// A game of this many pops has opened the board so wide that it rarely goes wrong before its ending.
const LONG_GAME: usize = 100;
/// The pops that count as the ending.
const ENDING: usize = 30;
/// The most work that other endings get.
const ENDING_BUDGET: u64 = 2000;

/// A search for an order of pops that clears a board, run in slices of work.
///
/// It needs no thread or clock. The verdict, pops included, is the same however it is sliced.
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
    budget: Budget,
    pop_cost: u64,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Playout(Box<Playout>),
    Ending { opening: Vec<Link>, games: Exhaustive },
    AllGames(Exhaustive),
    Done(Verdict),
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
        let codes = board.grid.spots().map(|spot| board.grid.symbols[spot]);
        let odd_symbols = codes.fold(0_u64, |odd, code| odd ^ 1 << code);
        let stage = if odd_symbols == 0 {
            Stage::Playout(Box::new(Playout::new(board, plan)))
        } else {
            Stage::Done(Verdict::Impossible)
        };
        Self { start: board.clone(), budget, pop_cost: pop_cost(board), stage }
    }

    /// Works on until the `slice` is used up, and returns the verdict once there is one. Later calls
    /// return it again.
    ///
    /// Even a slice of 0 makes one step. `Budget(1000)` takes a millisecond or two, on any board.
    pub fn resume(&mut self, slice: Budget) -> Option<Verdict> {
        let mut left = slice.0;
        loop {
            match self.step() {
                Continue(units) => left = left.saturating_sub(units),
                Break(stage) => self.stage = stage,
            }
            if let Stage::Done(verdict) = &self.stage {
                return Some(verdict.clone());
            }
            if left == 0 {
                return None;
            }
        }
    }

    /// The next stage if this one is over, and else the units that the step took.
    fn step(&mut self) -> ControlFlow<Stage, u64> {
        match &mut self.stage {
            Stage::Playout(playout) => match playout.step() {
                Some(_) => Continue(self.pop_cost),
                None => Break(after(playout, &self.start, &mut self.budget)),
            },
            Stage::Ending { opening, games } => games.step().map_break(|verdict| match verdict {
                Verdict::Cleared(ending) => {
                    Stage::Done(Verdict::Cleared([&opening[..], &ending].concat()))
                }
                _ => Stage::AllGames(Exhaustive::new(&self.start, self.budget)),
            }),
            Stage::AllGames(games) => games.step().map_break(Stage::Done),
            Stage::Done(_) => Continue(0),
        }
    }
}

/// The stage that follows a finished playout.
fn after(playout: &Playout, start: &Board, budget: &mut Budget) -> Stage {
    let pops = playout.pops();
    if playout.is_cleared() {
        return Stage::Done(Verdict::Cleared(pops.to_vec()));
    }
    if playout.has_plan() {
        return Stage::Playout(Box::new(Playout::new(start, [])));
    }
    if pops.len() < LONG_GAME {
        return Stage::AllGames(Exhaustive::new(start, *budget));
    }
    let opening = pops[..pops.len() - ENDING].to_vec();
    let board =
        start.replay(opening.iter().map(|link| link.ends())).expect("they were just played");
    let share = ENDING_BUDGET.min(budget.0 / 2);
    budget.0 -= share;
    Stage::Ending { opening, games: Exhaustive::new(&board, Budget(share)) }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("start", &self.start).finish_non_exhaustive()
    }
}
