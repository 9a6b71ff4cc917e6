use thiserror::Error;

use crate::{Cell, Symbol};

/// Why two cells cannot be popped.
///
/// ```
/// # use linkpop_engine::{Board, Refusal};
/// let board: Board = "AS ## BS".parse()?;
/// assert_eq!(board.link((0, 0), (0, 1)), Err(Refusal::EmptyCell((0, 1).into())));
/// assert_eq!(board.link((0, 0), (0, 2)).unwrap_err().to_string(), "the symbols A and B differ");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Refusal {
    /// This cell is not on the board.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// Both cells are the same one.
    #[error("a block cannot pair with itself")]
    SameCell,
    /// This cell holds no block: it is empty, or a wall.
    #[error("{0} holds no block")]
    EmptyCell(Cell),
    /// The blocks show these two symbols.
    #[error("the symbols {0} and {1} differ")]
    DifferentSymbols(Symbol, Symbol),
    /// Every line of up to three segments meets another block or a wall.
    #[error("no line of up to three segments joins the blocks")]
    NoPath,
    /// The [`Link`](crate::Link) was found in another position; in this one, its path meets a
    /// block or a wall, or leaves the margin.
    #[error("the link's path is not open on this board")]
    Blocked,
}

/// The first pop of a [`Board::replay`](crate::Board::replay) that was not legal.
///
/// ```
/// # use linkpop_engine::Board;
/// let error = "AS AS".parse::<Board>()?.replay([((0, 0), (0, 1)); 2]).unwrap_err();
/// assert_eq!(error.to_string(), "pop 2 is refused: [0, 0] holds no block");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("pop {number} is refused: {refusal}", number = .index + 1)]
pub struct ReplayError {
    /// Its place in the list, from 0.
    pub index: usize,
    /// What was wrong with it.
    pub refusal: Refusal,
}
