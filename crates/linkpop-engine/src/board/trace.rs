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
