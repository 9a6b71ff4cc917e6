use core::fmt;

use crate::{Cell, SetupError};

/// A board's rows and columns, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 30;

    pub(crate) const MAX_AREA: usize = Self::MAX_SIDE * Self::MAX_SIDE;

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

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `cell` is on a board of this size. The margin is not.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.rows.into()).contains(&cell.row) && (0..self.cols.into()).contains(&cell.col)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row_of = move |row| (0..self.cols.into()).map(move |col| Cell { row, col });
        (0..self.rows.into()).flat_map(row_of)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
