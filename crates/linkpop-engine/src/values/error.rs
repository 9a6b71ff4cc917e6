use alloc::string::String;
use core::error::Error;
use core::fmt;

use crate::{Cell, Mode, Size, Symbol};

/// Why a board or a deal cannot be set up.
///
/// ```
/// # use linkpop_engine::{Board, SetupError};
/// assert_eq!("AS BS\nAS".parse::<Board>(), Err(SetupError::RaggedRow(1)));
/// ```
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
    /// The text for this cell is not a block, `..` or `##`.
    NotABlock(Cell),
    /// The block on this cell does not head the way that the board's mode does there.
    WrongHeading(Mode, Cell),
    /// The number of symbols is 0 or above [`Symbol::COUNT`].
    Symbols(usize),
    /// There is no heading to draw from.
    NoHeadings,
    /// Pairs cannot fill a board of this size.
    OddArea(Size),
    /// Pairs cannot fill a shape with this many blocks.
    OddBlocks(usize),
    /// It is proved that no deal onto this shape can be cleared.
    Unsolvable,
    /// The walls leave so few ways to clear this shape that none was found, nor a proof.
    Undecided,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size { rows, cols } => write!(
                f,
                "expected 1 to {} rows and columns, found {rows} × {cols}",
                Size::MAX_SIDE
            ),
            Self::RaggedRow(row) => write!(f, "row {row} is not as long as row 0"),
            Self::NotABlock(cell) => {
                write!(f, "expected a block such as `AS`, or `..` or `##`, at {cell}")
            }
            Self::WrongHeading(mode, cell) => {
                write!(f, "the block at {cell} does not head as the mode `{mode}` has it")
            }
            Self::Symbols(count) => {
                write!(f, "expected 1 to {} symbols, found {count}", Symbol::COUNT)
            }
            Self::NoHeadings => f.write_str("expected at least one heading, found none"),
            Self::OddArea(size) => {
                write!(f, "pairs cannot fill a {size} board, whose number of cells is odd")
            }
            Self::OddBlocks(count) => {
                write!(f, "pairs cannot fill a shape of {count} blocks, which is an odd number")
            }
            Self::Unsolvable => f.write_str(
                "no deal onto this shape can be cleared: \
                 its walls keep some block from any partner",
            ),
            Self::Undecided => f.write_str(
                "found no deal onto this shape that can be cleared, though there may be one",
            ),
        }
    }
}

impl Error for SetupError {}

/// Text that is not the `Display` form of the value that it was parsed as.
///
/// ```
/// # use linkpop_engine::Heading;
/// let error = "N".parse::<Heading>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected U, D, L, R or S, found "N""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParseError {
    expected: &'static str,
    /// The start of the text.
    found: String,
}

impl ParseError {
    pub(crate) fn new(expected: &'static str, found: &str) -> Self {
        Self { expected, found: found.chars().take(60).collect() }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, found {:?}", self.expected, self.found)
    }
}

impl Error for ParseError {}
