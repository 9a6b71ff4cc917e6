//! What to leave out of a value to shrink it: halves first, then quarters, down to single things.

use alloc::vec::Vec;
use core::iter;
use core::ops::{Range, RangeInclusive};

use crate::Cell;

/// Stretches of `0..len`, each a multiple of `unit` long, the longest first.
pub(super) fn stretches(len: usize, unit: usize) -> impl Iterator<Item = Range<usize>> {
    let longest = (len / unit).checked_ilog2().map(|power| unit << power);
    let lengths = iter::successors(longest, move |&length| (length > unit).then_some(length / 2));
    lengths.flat_map(move |length| {
        // The last stretch ends at `len`, so it may overlap the one before.
        let starts = (0..len).step_by(length).map(move |start| start.min(len - length));
        starts.map(move |start| start..start + length)
    })
}

/// The rows and columns of a grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub(super) rows: u32,
    pub(super) cols: u32,
}

impl Size {
    pub(super) fn least(rows: &RangeInclusive<u32>, cols: &RangeInclusive<u32>) -> Self {
        Self { rows: *rows.start(), cols: *cols.start() }
    }

    /// Every square, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The cuts that leave at least `least`, the largest first.
    pub(super) fn cuts(self, least: Self) -> impl Iterator<Item = Cut> {
        let bands = |len: u32, least: u32| {
            let bands = stretches(len as usize, 1).map(|band| band.start as u32..band.end as u32);
            bands.filter(move |band| len - band.len() as u32 >= least)
        };
        let rows = bands(self.rows, least.rows).map(move |rows| Cut { rows, cols: 0..0 });
        let cols = bands(self.cols, least.cols).map(move |cols| Cut { rows: 0..0, cols });
        let mut cuts = Vec::from_iter(rows.chain(cols));
        cuts.sort_by_key(|cut| self.after(cut).rows * self.after(cut).cols);
        cuts.into_iter()
    }

    pub(super) fn after(self, cut: &Cut) -> Self {
        Self { rows: self.rows - cut.rows.len() as u32, cols: self.cols - cut.cols.len() as u32 }
    }
}

/// Rows or columns to drop from a grid.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Cut {
    /// Where `cell` is once the grid has closed up, unless it is dropped.
    pub(super) fn moves(&self, cell: Cell) -> Option<Cell> {
        let moved = |line: u32, band: &Range<u32>| match line < band.start {
            true => Some(line),
            false => line.checked_sub(band.end).map(|beyond| band.start + beyond),
        };
        Some(Cell::new(moved(cell.row, &self.rows)?, moved(cell.col, &self.cols)?))
    }
}
