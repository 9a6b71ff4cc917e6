//! The text forms of the small values. `FromStr` reads what `Display` writes.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Cell, Pieces, Shape, Tromino};

/// A text is not the form in which the value displays.
///
/// ```
/// let error = "2, 3".parse::<farm_tiling::Cell>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected a cell such as `(2, 3)`, found "2, 3""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected {expected}, found {found:?}")]
pub struct ParseError {
    expected: &'static str,
    found: String,
}

impl ParseError {
    /// Quotes only the start of a long `text`.
    pub(crate) fn new(expected: &'static str, text: &str) -> Self {
        Self { expected, found: text.chars().take(60).collect() }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (row, col) = text.trim().strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        read().ok_or_else(|| ParseError::new("a cell such as `(2, 3)`", text))
    }
}

impl fmt::Display for Tromino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.cells();
        write!(f, "{first} {second} {third}")
    }
}

impl FromStr for Tromino {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cells: Option<Vec<Cell>> =
            text.trim().split_inclusive(')').map(|cell| cell.parse().ok()).collect();
        cells.and_then(|cells| Self::from_cells(cells.try_into().ok()?)).ok_or_else(|| {
            ParseError::new("three joined cells such as `(0, 0) (0, 1) (1, 1)`", text)
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
            Self::TopLeft => "top-left",
            Self::TopRight => "top-right",
            Self::BottomLeft => "bottom-left",
            Self::BottomRight => "bottom-right",
        })
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        named(text, Self::ALL, "`horizontal`, `vertical` or a corner such as `top-left`")
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::All => "all",
            Self::L => "l",
            Self::I => "i",
        })
    }
}

impl FromStr for Pieces {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        named(text, [Self::All, Self::L, Self::I], "`all`, `l` or `i`")
    }
}

/// The one of `values` that displays as `text`, in either case.
fn named<T: fmt::Display>(
    text: &str,
    values: impl IntoIterator<Item = T>,
    expected: &'static str,
) -> Result<T, ParseError> {
    let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(text.trim());
    values.into_iter().find(is_named).ok_or_else(|| ParseError::new(expected, text))
}
