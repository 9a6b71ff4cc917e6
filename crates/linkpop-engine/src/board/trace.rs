use alloc::vec::Vec;

use crate::{Board, Link, Move, Symbol};

/// One pop of the judge's strategy, with all that it changes. [`Board::trace`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The board on which the pair was found.
    pub before: Board,
    /// What the pair shows.
    pub symbol: Symbol,
    /// How the pair is joined.
    pub link: Link,
    /// The moves of each round that moved anything.
    pub rounds: Vec<Vec<Move>>,
    /// The board once it has settled.
    pub after: Board,
}

impl Board {
    /// The game that [`play_out`](Self::play_out) plays, one pop at a time.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AR BS BS AS".parse()?;
    /// let boards: Vec<_> = board.trace().map(|step| step.after.to_string()).collect();
    /// assert_eq!(boards, ["..AA", "...."]);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn trace(&self) -> impl Iterator<Item = Step> + use<> {
        let mut board = self.clone();
        core::iter::from_fn(move || {
            let link = board.best_link()?;
            let before = board.clone();
            let symbol = board.get(link.from())?.symbol;
            let rounds = board.pop_with_moves(link).ok()?;
            Some(Step { before, symbol, link, rounds, after: board.clone() })
        })
    }
}
