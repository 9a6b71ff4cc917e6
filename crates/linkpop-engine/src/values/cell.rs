use core::fmt;
use core::str::FromStr;

use super::numbers;
use crate::ParseError;

/// A row and a column, counted from 0 at the top left. Cells sort in reading order.
///
/// The numbers are signed because a link may turn in the margin, at row or column −1. Functions that
/// take a cell also take a `(row, column)` tuple.
///
/// ```
/// # use linkpop_engine::Cell;
/// assert_eq!("[2, 5]".parse(), Ok(Cell { row: 2, col: 5 }));
/// assert!(Cell::from((0, 9)) < Cell::from((1, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(i32, i32)", into = "(i32, i32)"))]
pub struct Cell {
    /// Grows downward.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl From<(i32, i32)> for Cell {
    #[inline]
    fn from((row, col): (i32, i32)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let inside = text.strip_circumfix('[', ']');
        let cell = inside.and_then(|inside| numbers(inside, &[','])).map(Self::from);
        cell.ok_or_else(|| ParseError::new("a cell such as `[2, 5]`", text))
    }
}
