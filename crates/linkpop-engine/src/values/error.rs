use alloc::string::String;

use thiserror::Error;

use crate::{Cell, Mode, Size, Symbol};

/// Why a board or a deal cannot be set up.
///
/// ```
/// # use linkpop_engine::{Board, SetupError};
/// assert_eq!("AS BS\nAS".parse::<Board>(), Err(SetupError::RaggedRow(1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is 0 or above [`Size::MAX_SIDE`].
    #[error("expected 1 to {max} rows and columns, found {rows} × {cols}", max = Size::MAX_SIDE)]
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row is not as long as the first.
    #[error("row {0} is not as long as row 0")]
    RaggedRow(usize),
    /// The text for this cell is not a block, `..` or `##`.
    #[error("expected a block such as `AS`, or `..` or `##`, at {0}")]
    NotABlock(Cell),
    /// The block on this cell does not head the way that the board's mode does there.
    #[error("the block at {1} does not head as the mode `{0}` has it")]
    WrongHeading(Mode, Cell),
    /// The number of symbols is 0 or above [`Symbol::COUNT`].
    #[error("expected 1 to {max} symbols, found {0}", max = Symbol::COUNT)]
    Symbols(usize),
    /// There is no heading to draw from.
    #[error("expected at least one heading, found none")]
    NoHeadings,
    /// Pairs cannot fill a board of this size.
    #[error("pairs cannot fill a {0} board, whose number of cells is odd")]
    OddArea(Size),
    /// Pairs cannot fill a shape with this many blocks.
    #[error("pairs cannot fill a shape of {0} blocks, which is an odd number")]
    OddBlocks(usize),
    /// It is proved that no deal onto this shape can be cleared.
    #[error("no deal onto this shape can be cleared: its walls keep some block from any partner")]
    Unsolvable,
    /// The walls leave so few ways to clear this shape that none was found, nor a proof.
    #[error("found no deal onto this shape that can be cleared, though there may be one")]
    Undecided,
}

/// Text that is not the `Display` form of the value that it was parsed as.
///
/// ```
/// # use linkpop_engine::Heading;
/// let error = "N".parse::<Heading>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected U, D, L, R or S, found "N""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[error("expected {expected}, found {found:?}")]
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
