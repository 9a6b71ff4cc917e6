//! A set of cells to cover.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::frame::{Frame, MAX_CELLS, TooLarge};
use crate::Cell;

/// Cells to cover, of any shape and in any number of parts, within a rectangle.
///
/// It displays as that rectangle, with `.` for a cell to cover and `#` for a blocked one. That is the
/// form to snapshot, and `farm_parse::region` reads it back. It leaves out the origin, which `Debug`
/// adds unless it is (0, 0). Two regions are equal if their rectangles and their cells are.
///
/// ```
/// use farm_tiling::Cell;
/// use farm_tiling::region::Region;
///
/// let region = Region::from_cells([(70, 5), (71, 5), (71, 6)])?;
/// assert_eq!(region.to_string(), ".#\n..");
/// assert_eq!((region.origin(), region.rows(), region.cols()), (Cell::new(70, 5), 2, 2));
/// assert_eq!(region.area(), region.cells().count());
/// assert!(region.contains((71, 6)) && !region.contains((70, 6)));
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "super::serialize::SavedRegion", into = "super::serialize::SavedRegion")
)]
pub struct Region {
    pub(crate) frame: Frame,
    /// For each cell of the frame in reading order, whether it is to be covered.
    pub(crate) open: Vec<bool>,
}

impl Region {
    /// The most cells, blocked ones included, in a region's rectangle: 2048 × 2048, or any other
    /// shape of that area.
    pub const MAX_CELLS: usize = MAX_CELLS;

    /// All the cells of `rows` × `cols`, from (0, 0).
    ///
    /// ```
    /// use farm_tiling::region::Region;
    ///
    /// assert_eq!(Region::rectangle(2, 3)?.to_string(), "...\n...");
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails past [`Self::MAX_CELLS`].
    pub fn rectangle(rows: u32, cols: u32) -> Result<Self, TooLarge> {
        Frame::new(Cell::default(), rows.into(), cols.into()).map(Self::filling)
    }

    /// The cells of `rows` × `cols` that `to_cover` accepts. It is asked in reading order.
    ///
    /// ```
    /// use farm_tiling::region::Region;
    ///
    /// let stairs = Region::from_fn(3, 3, |cell| cell.col <= cell.row)?;
    /// assert_eq!(stairs.to_string(), ".##\n..#\n...");
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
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
    /// ```
    /// use farm_tiling::region::Region;
    ///
    /// assert_eq!(Region::from_cells([(4, 4), (4, 6), (4, 4)])?.to_string(), ".#.");
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if that rectangle has more than [`Self::MAX_CELLS`] cells.
    pub fn from_cells(cells: impl IntoIterator<Item = impl Into<Cell>>) -> Result<Self, TooLarge> {
        let mut min = Cell::new(u32::MAX, u32::MAX);
        let mut max = Cell::default();
        let mut frame = Frame::default();
        let mut kept = Vec::new();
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
    ///
    /// ```
    /// use farm_tiling::region::Region;
    ///
    /// assert_eq!(Region::rectangle(1, 3)?.without([(0, 1), (9, 9)]).to_string(), ".#.");
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    #[must_use]
    pub fn without(self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        self.set(cells.into_iter().map(Into::into), false)
    }

    pub(crate) fn filling(frame: Frame) -> Self {
        Self { frame, open: vec![true; frame.len()] }
    }

    pub(crate) fn set(mut self, cells: impl IntoIterator<Item = Cell>, open: bool) -> Self {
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

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frame.debug(self, f)
    }
}
