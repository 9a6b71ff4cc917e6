//! Whether some order of pops clears a board.
//!
//! ```text
//!   search     the stages, run in slices of work
//!     parity   a proof by counting blocks
//!     playout  one game: a stale plan, or the judge's strategy
//!     tree     all games, on a position that is either
//!       trains   just the set of blocks left, where no two blocks contend for a cell, or
//!       rounds   a whole board
//! ```
//!
//! *The judge's strategy* is the contest's greedy rule, which always pops [`Board::best_link`]. A *plan* is
//! a list of pops that clears a board, and it is *stale* once the player has popped something else.

mod budget;
mod interner;
pub(super) mod parity;
mod playout;
mod position;
mod rounds;
mod search;
mod trains;
mod tree;
mod verdict;

pub use self::budget::Budget;
#[cfg(feature = "rand")]
pub(super) use self::budget::Work;
pub use self::search::Search;
pub use self::verdict::Verdict;
use crate::Board;

impl Board {
    /// Searches for an order of pops that clears the board, movement included.
    ///
    /// It is a [`Search`] run to its end. The judge's strategy is tried first, free of charge. The verdict is
    /// [`Unknown`](Verdict::Unknown) if the budget runs out, or the search holds 256 MiB of positions.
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
        Search::new(self, budget).finish()
    }
}
