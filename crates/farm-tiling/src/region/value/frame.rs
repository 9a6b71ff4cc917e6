//! The rectangle that holds a region, which ties stored cells to the caller's coordinates.

use core::fmt;

use crate::Cell;

pub(super) const MAX_CELLS: usize = 1 << 22;

/// At most [`MAX_CELLS`] cells, whose coordinates all fit a `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    pub(crate) origin: Cell,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
}

impl Frame {
    pub(crate) fn new(origin: Cell, rows: u64, cols: u64) -> Result<Self, TooLarge> {
        let small = rows.max(1).saturating_mul(cols.max(1)) <= MAX_CELLS as u64;
        let fits = |start: u32, length: u64| u64::from(start) + length <= 1 << u32::BITS;
        if small && fits(origin.row, rows) && fits(origin.col, cols) {
            Ok(Self { origin, rows: rows as u32, cols: cols as u32 })
        } else {
            Err(TooLarge { rows, cols })
        }
    }

    pub(crate) fn len(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The place of `cell` in reading order, if it is inside.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        let row = cell.row.checked_sub(self.origin.row).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.origin.col).filter(|&col| col < self.cols)?;
        Some((row * self.cols + col) as usize)
    }

    /// The cell `row` rows and `col` columns from the origin.
    pub(crate) fn cell(self, row: u32, col: u32) -> Cell {
        Cell::new(self.origin.row + row, self.origin.col + col)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.cell(row, col)))
    }

    /// Writes `picture` on lines of its own, after what a picture cannot show of this frame.
    pub(crate) fn debug(
        self,
        picture: impl fmt::Display,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let Self { origin, rows, cols } = self;
        if origin != Cell::default() || self.len() == 0 {
            write!(f, "{rows} × {cols} from {origin}")?;
        }
        write!(f, "\n{picture}\n")
    }
}

/// The rectangle around a region would have more than [`MAX_CELLS`](super::Region::MAX_CELLS) cells.
///
/// ```
/// use farm_tiling::region::{Region, TooLarge};
///
/// assert_eq!(Region::from_cells([(0, 0), (2999, 2999)]), Err(TooLarge { rows: 3000, cols: 3000 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a region must fit a rectangle of {MAX_CELLS} cells, and this one spans {rows} × {cols}")]
pub struct TooLarge {
    /// The height of that rectangle.
    pub rows: u64,
    /// Its width.
    pub cols: u64,
}
