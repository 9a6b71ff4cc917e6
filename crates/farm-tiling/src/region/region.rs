//! A set of cells to cover.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::frame::{Frame, TooLarge};
use crate::Cell;

/// Cells to cover, of any shape and in any number of parts, within a rectangle.
///
/// It displays as that rectangle, with `.` for a cell to cover and `#` for a blocked one. Two
/// regions are equal if their rectangles and their cells are.
///
/// ```
/// use farm_tiling::Cell;
/// use farm_tiling::region::Region;
///
/// let region = Region::from_cells([(70, 5), (71, 5), (71, 6)])?;
/// assert_eq!(region.to_string(), ".#\n..");
/// assert_eq!(region.origin(), Cell::new(70, 5));
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    pub(super) frame: Frame,
    /// For each cell of the frame in reading order, whether it is to be covered.
    pub(super) open: Vec<bool>,
}

impl Region {
    /// The most cells, blocked ones included, in a region's rectangle: 2048 × 2048, or any other
    /// shape of that area.
    pub const MAX_CELLS: usize = 1 << 22;

    /// All the cells of `rows` × `cols`, from (0, 0).
    ///
    /// # Errors
    ///
    /// Fails past [`Self::MAX_CELLS`].
    pub fn rectangle(rows: u32, cols: u32) -> Result<Self, TooLarge> {
        Frame::new(Cell::default(), rows.into(), cols.into()).map(Self::filling)
    }

    /// The cells of `rows` × `cols` that `to_cover` accepts. It is asked in reading order.
    ///
    /// # Errors
    ///
    /// Fails past [`Self::MAX_CELLS`].
    pub fn from_fn(
        rows: u32,
        cols: u32,
        to_cover: impl FnMut(Cell) -> bool,
    ) -> Result<Self, TooLarge> {
        let frame = Frame::new(Cell::default(), rows.into(), cols.into())?;
        Ok(Self { frame, open: frame.cells().map(to_cover).collect() })
    }

    /// Exactly `cells`, in the smallest rectangle that holds them. Repeats count once.
    ///
    /// # Errors
    ///
    /// Fails if that rectangle has more than [`Self::MAX_CELLS`] cells.
    pub fn from_cells(cells: impl IntoIterator<Item = impl Into<Cell>>) -> Result<Self, TooLarge> {
        let (mut min, mut max) = (Cell::new(u32::MAX, u32::MAX), Cell::default());
        let (mut frame, mut kept) = (Frame::default(), Vec::new());
        for cell in cells.into_iter().map(Into::into) {
            min = Cell::new(min.row.min(cell.row), min.col.min(cell.col));
            max = Cell::new(max.row.max(cell.row), max.col.max(cell.col));
            let span = |min, max| u64::from(max) - u64::from(min) + 1;
            frame = Frame::new(min, span(min.row, max.row), span(min.col, max.col))?;
            kept.push(cell);
        }
        Ok(Self { frame, open: vec![false; frame.len()] }.set(kept, true))
    }

    /// The same region with `cells` blocked. Those that are not in it are ignored.
    #[must_use]
    pub fn without(self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        self.set(cells.into_iter().map(Into::into), false)
    }

    pub(super) fn filling(frame: Frame) -> Self {
        Self { frame, open: vec![true; frame.len()] }
    }

    pub(super) fn set(mut self, cells: impl IntoIterator<Item = Cell>, open: bool) -> Self {
        for index in cells.into_iter().filter_map(|cell| self.frame.index(cell)) {
            self.open[index] = open;
        }
        self
    }

    /// The top left cell of the rectangle.
    pub fn origin(&self) -> Cell {
        self.frame.origin
    }

    /// The height of the rectangle.
    pub fn rows(&self) -> u32 {
        self.frame.rows
    }

    /// The width of the rectangle.
    pub fn cols(&self) -> u32 {
        self.frame.cols
    }

    /// How many cells there are to cover.
    pub fn area(&self) -> usize {
        self.open.iter().filter(|&&open| open).count()
    }

    /// Whether `cell` is to be covered.
    pub fn contains(&self, cell: impl Into<Cell>) -> bool {
        self.frame.index(cell.into()).is_some_and(|index| self.open[index])
    }

    /// The cells to cover, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.frame.cells().zip(&self.open).filter_map(|(cell, open)| open.then_some(cell))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let characters = self.open.iter().map(|&open| if open { b'.' } else { b'#' });
        self.frame.draw(&characters.collect::<Vec<_>>(), f)
    }
}
