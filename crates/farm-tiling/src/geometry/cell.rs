//! A position on a grid.

use core::fmt;
use core::str::FromStr;

use super::ParseError;

/// A square of a grid, counted from 0 at the top left. Cells compare in reading order.
///
/// ```
/// use farm_tiling::Cell;
///
/// assert!(Cell::new(0, 9) < Cell::new(1, 0));
/// assert_eq!(Cell::from((2, 3)).to_string(), "(2, 3)");
/// assert_eq!("(2, 3)".parse(), Ok(Cell::new(2, 3)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Rows count downwards.
    pub row: u32,
    /// Columns count rightwards.
    pub col: u32,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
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
            let (row, col) = text.trim().strip_circumfix('(', ')')?.split_once(',')?;
            Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        read().ok_or_else(|| ParseError::new("a cell such as `(2, 3)`", text))
    }
}
