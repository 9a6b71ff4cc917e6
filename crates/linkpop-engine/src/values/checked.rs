//! The ways in that can fail: a size from two numbers, and each part from its `Display` form.

use core::str::FromStr;

use crate::{Block, Cell, Heading, Mode, Move, ParseError, SetupError, Size, Symbol, Tile};

impl Size {
    /// Checks a size.
    ///
    /// # Errors
    ///
    /// Fails if a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    #[inline]
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SetupError> {
        match (rows, cols) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => {
                Ok(Self { rows: rows as u8, cols: cols as u8 })
            }
            _ => Err(SetupError::Size { rows, cols }),
        }
    }
}

/// Reads `8 × 18`, or `8x18`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let size = numbers(text, &['×', 'x']).and_then(|(rows, cols)| Self::new(rows, cols).ok());
        size.ok_or_else(|| ParseError::new("a size from `1 × 1` to `30 × 30`", text))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let cell = inside.and_then(|inside| numbers(inside, &[','])).map(Self::from);
        cell.ok_or_else(|| ParseError::new("a cell such as `[2, 5]`", text))
    }
}

impl FromStr for Symbol {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let symbol = text.parse().ok().and_then(Self::from_char);
        symbol.ok_or_else(|| ParseError::new("an ASCII letter or digit", text))
    }
}

impl FromStr for Heading {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let heading = text.parse().ok().and_then(Self::from_char);
        heading.ok_or_else(|| ParseError::new("U, D, L, R or S", text))
    }
}

impl FromStr for Tile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tile = match *text.as_bytes() {
            [first, second] => Self::from_chars(first.into(), second.into()),
            _ => None,
        };
        tile.ok_or_else(|| ParseError::new("a block such as `AS`, or `..` or `##`", text))
    }
}

impl FromStr for Block {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let block = text.parse().ok().and_then(Tile::block);
        block.ok_or_else(|| ParseError::new("a block such as `AS`", text))
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const NAMES: &str = "still, up, down, left, right, outward-horizontal, outward-vertical, \
                             inward-horizontal or inward-vertical";
        let mode = Self::ALL.into_iter().find(|mode| mode.name() == text);
        mode.ok_or_else(|| ParseError::new(NAMES, text))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = || ParseError::new("a move such as `AR [0, 0] → [0, 1]`", text);
        let (block, cells) = text.split_once(' ').ok_or_else(error)?;
        let (from, to) = cells.split_once(" → ").ok_or_else(error)?;
        Ok(Self { block: block.parse()?, from: from.parse()?, to: to.parse()? })
    }
}

/// The numbers on either side of one of the `separators`.
fn numbers<N: FromStr>(text: &str, separators: &[char]) -> Option<(N, N)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
