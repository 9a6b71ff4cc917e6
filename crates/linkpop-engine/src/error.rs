use core::error::Error;
use core::fmt;

use crate::{Cell, Size, Symbol};

/// Why a board or a deal cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is 0 or above [`Size::MAX_SIDE`].
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row is not as long as the first.
    RaggedRow(usize),
    /// The text for this cell is neither a block nor `..`.
    NotABlock(Cell),
    /// The number of symbols is 0 or above [`Symbol::COUNT`].
    Symbols(usize),
    /// There is no heading to draw from.
    NoHeadings,
    /// Pairs cannot fill a board of this size.
    OddArea(Size),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { rows, cols } => {
                write!(
                    f,
                    "expected 1 to {} rows and columns, found {rows} × {cols}",
                    Size::MAX_SIDE
                )
            }
            Self::RaggedRow(row) => write!(f, "row {row} is not as long as row 0"),
            Self::NotABlock(cell) => write!(f, "expected a block such as `AS`, or `..`, at {cell}"),
            Self::Symbols(count) => {
                write!(f, "expected 1 to {} symbols, found {count}", Symbol::COUNT)
            }
            Self::NoHeadings => f.write_str("expected at least one heading, found none"),
            Self::OddArea(size) => {
                write!(f, "pairs cannot fill a {size} board, whose number of cells is odd")
            }
        }
    }
}

impl Error for SetupError {}

/// Why two cells cannot be popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Refusal {
    /// This cell is not on the board.
    OffBoard(Cell),
    /// Both cells are the same one.
    SameCell,
    /// This cell holds no block.
    EmptyCell(Cell),
    /// The blocks show these two symbols.
    DifferentSymbols(Symbol, Symbol),
    /// Every line of up to three segments meets another block.
    NoPath,
    /// The [`Link`](crate::Link) was found in another position; in this one, its path meets a
    /// block or leaves the margin.
    Blocked,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(cell) => write!(f, "{cell} is not on the board"),
            Self::SameCell => f.write_str("a block cannot pair with itself"),
            Self::EmptyCell(cell) => write!(f, "{cell} is empty"),
            Self::DifferentSymbols(a, b) => write!(f, "the symbols {a} and {b} differ"),
            Self::NoPath => f.write_str("no line of up to three segments joins the blocks"),
            Self::Blocked => f.write_str("the link's path is not open on this board"),
        }
    }
}

impl Error for Refusal {}

/// The first pop of a [`Board::replay`](crate::Board::replay) that was not legal.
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
