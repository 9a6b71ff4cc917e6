use core::error::Error;
use core::fmt;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Refusal {
    /// This cell is not on the board.
    OffBoard(Cell),
    /// Both cells are the same one.
    SameCell,
    /// This cell holds no block: it is empty, or a wall.
    EmptyCell(Cell),
    /// The blocks show these two symbols.
    DifferentSymbols(Symbol, Symbol),
    /// Every line of up to three segments meets another block or a wall.
    NoPath,
    /// The [`Link`](crate::Link) was found in another position; in this one, its path meets a
    /// block or a wall, or leaves the margin.
    Blocked,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(cell) => write!(f, "{cell} is not on the board"),
            Self::SameCell => f.write_str("a block cannot pair with itself"),
            Self::EmptyCell(cell) => write!(f, "{cell} holds no block"),
            Self::DifferentSymbols(a, b) => write!(f, "the symbols {a} and {b} differ"),
            Self::NoPath => f.write_str("no line of up to three segments joins the blocks"),
            Self::Blocked => f.write_str("the link's path is not open on this board"),
        }
    }
}

impl Error for Refusal {}

/// The first pop of a [`Board::replay`](crate::Board::replay) that was not legal.
///
/// ```
/// # use linkpop_engine::Board;
/// let error = "AS AS".parse::<Board>()?.replay([((0, 0), (0, 1)); 2]).unwrap_err();
/// assert_eq!(error.to_string(), "pop 2 is refused: [0, 0] holds no block");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReplayError {
    /// Its place in the list, from 0.
    pub index: usize,
    /// What was wrong with it.
    pub refusal: Refusal,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pop {} is refused: {}", self.index + 1, self.refusal)
    }
}

impl Error for ReplayError {}
