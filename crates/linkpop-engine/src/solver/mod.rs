//! Whether some order of pops clears a board.

mod bound;
mod dice;
mod options;
mod packed;
mod search;

use alloc::vec::Vec;
use core::fmt;

use crate::{Board, Link};

/// A game of this many pops has opened the board so wide that it rarely goes wrong before its ending. A
/// search from the start would list thousands of pairs at each pop for nothing.
const LONG_GAME: usize = 100;
/// The pops that count as the ending.
const ENDING: usize = 30;

/// How many positions a search may visit. It counts work rather than time, so a verdict is the same on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget(pub u64);

/// 100,000 positions: enough to decide nearly every deal.
impl Default for Budget {
    fn default() -> Self {
        Self(100_000)
    }
}

/// The answer of [`Board::solve`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// These pops, in this order, clear the board.
    Cleared(Vec<Link>),
    /// It is proved that no order of pops clears the board.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    /// The pops that clear the board, or none if there is no known way.
    pub fn pops(&self) -> &[Link] {
        match self {
            Self::Cleared(pops) => pops,
            Self::Impossible | Self::Unknown => &[],
        }
    }
}

/// `cleared`, `impossible` or `unknown`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cleared(_) => "cleared",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        })
    }
}

impl Board {
    /// Searches for an order of pops that clears the board, movement included.
    ///
    /// The statement's strategy is tried first, free of charge. The search also gives up once it
    /// holds 256 MiB of positions.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Budget, Verdict};
    /// let crossed: Board = "AS BS\nBS AS".parse()?;
    /// assert_eq!(crossed.solve(Budget::default()), Verdict::Impossible);
    ///
    /// let board: Board = "AS BS\nAS BS".parse()?;
    /// let verdict = board.solve(Budget::default());
    /// assert!(board.replay(verdict.pops().iter().map(|link| link.ends()))?.is_cleared());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: Budget) -> Verdict {
        if options::counts(self).iter().any(|count| count % 2 == 1) {
            return Verdict::Impossible;
        }
        let mut board = self.clone();
        let pops: Vec<Link> = core::iter::from_fn(|| board.pop_best()).collect();
        if board.is_cleared() {
            return Verdict::Cleared(pops);
        }
        let share = Budget(budget.0 / 100);
        if pops.len() < LONG_GAME {
            search::run(self, budget)
        } else if let Some(pops) = self.with_new_ending(&pops, share) {
            Verdict::Cleared(pops)
        } else {
            search::run(self, Budget(budget.0 - share.0))
        }
    }

    /// Looks for a solution that differs from the failed `pops` only in its ending.
    fn with_new_ending(&self, pops: &[Link], budget: Budget) -> Option<Vec<Link>> {
        let opening = &pops[..pops.len() - ENDING];
        let position = self.replay(opening.iter().map(|link| link.ends())).ok()?;
        let Verdict::Cleared(ending) = search::run(&position, budget) else { return None };
        Some([opening, &ending].concat())
    }
}
