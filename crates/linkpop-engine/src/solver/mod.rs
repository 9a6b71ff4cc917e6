//! Whether some order of pops clears a board.

mod bound;
mod options;
mod packed;
mod playout;
mod search;
mod tree;
mod verdict;

pub use search::Search;
pub use verdict::{Budget, Verdict};

use crate::Board;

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
        Search::new(self, budget).resume(Budget(u64::MAX)).unwrap_or(Verdict::Unknown)
    }
}
