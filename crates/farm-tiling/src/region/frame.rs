//! The rectangle that holds a region, which ties stored cells to the caller's coordinates.

use alloc::vec::Vec;
use core::fmt;

use super::Region;
use crate::Cell;

/// At most [`Region::MAX_CELLS`] cells, whose coordinates all fit a `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    pub(super) origin: Cell,
    pub(super) rows: u32,
    pub(super) cols: u32,
}

impl Frame {
    pub(super) fn new(origin: Cell, rows: u64, cols: u64) -> Result<Self, TooLarge> {
        let small = rows.max(1).saturating_mul(cols.max(1)) <= Region::MAX_CELLS as u64;
        let fits = |start: u32, length: u64| u64::from(start) + length <= 1 << u32::BITS;
        if small && fits(origin.row, rows) && fits(origin.col, cols) {
            Ok(Self { origin, rows: rows as u32, cols: cols as u32 })
        } else {
            Err(TooLarge { rows, cols })
        }
    }

    pub(super) fn len(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The place of `cell` in reading order, if it is inside.
    pub(super) fn index(self, cell: Cell) -> Option<usize> {
        let row = cell.row.checked_sub(self.origin.row).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.origin.col).filter(|&col| col < self.cols)?;
        Some((row * self.cols + col) as usize)
    }

    /// The cell `row` rows and `col` columns from the origin.
    pub(super) fn cell(self, row: u32, col: u32) -> Cell {
        Cell::new(self.origin.row + row, self.origin.col + col)
    }

    /// Every cell, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.cell(row, col)))
    }

    /// Writes one ASCII character a cell, with a line break between rows.
    pub(super) fn draw(self, characters: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = characters.chunks(self.cols.max(1) as usize).collect();
        f.write_str(str::from_utf8(&rows.join(&b'\n')).expect("the characters are ASCII"))
    }
}

/// The rectangle around a region would have more than [`Region::MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TooLarge {
    /// The height of that rectangle.
    pub rows: u64,
    /// Its width.
    pub cols: u64,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { rows, cols }, limit) = (self, Region::MAX_CELLS);
        write!(
            f,
            "a region must fit a rectangle of {limit} cells, and this one spans {rows} × {cols}"
        )
    }
}

impl core::error::Error for TooLarge {}
