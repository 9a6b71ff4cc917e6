//! Watering: farms, the two ways to lay them out, and the check of anyone's layout.
//!
//! ```text
//! field → Farm ─┬→ layout: canonical or few holes, then letters ─┬→ render: text, svg
//!               └→ check: a Plan, then its groups of letters ────┘
//! ```

mod builder;
mod check;
mod error;
pub(crate) mod field;
mod hole;
mod layout;
#[cfg(feature = "rand")]
mod random;
mod render;
#[cfg(feature = "serde")]
mod serialize;
pub(crate) mod snake;

use alloc::vec::Vec;

pub use self::builder::FarmBuilder;
pub use self::check::{Plan, Score, Violation};
pub use self::error::FarmError;
use self::field::{FieldCell, SIDE, Side};
pub use self::hole::Hole;
pub use self::layout::{Layout, Sprinkler};
use crate::Cell;

/// Rows and columns of 5 × 5 fields, each with at most one scarecrow.
///
/// Every `Farm` has a layout: one that has none is refused when it is built. Sizes count fields,
/// and a [`Cell`] counts cells from the top left of the whole farm, leaving out the fences.
///
/// `Display` gives the grid. `Debug` puts the size before it, as in the judge's input, so that is
/// the form to snapshot: `farm_parse::farm` reads it back.
///
/// ```
/// use farm_tiling::{Cell, Farm};
///
/// let farm = Farm::new(1, 4, [Cell::new(2, 8)])?;
/// assert_eq!(farm.bare_fields(), 3);
/// assert!(farm.has_scarecrow(Cell::new(2, 8)));
/// assert_eq!(farm.to_string().lines().nth(2), Some(".....|...#.|.....|....."));
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "serialize::SavedFarm"))]
#[cfg_attr(feature = "serde", serde(into = "serialize::SavedFarm"))]
pub struct Farm {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// One for each field, in reading order.
    pub(crate) scarecrows: Vec<FieldCell>,
}

impl Farm {
    /// The most rows, and the most columns, of fields.
    pub const MAX_SIDE: u32 = 1000;
    /// The cells along each side of a field.
    pub const FIELD_SIDE: u32 = SIDE;

    /// A farm of `rows` × `cols` fields with these scarecrows.
    ///
    /// ```
    /// use farm_tiling::{Cell, Farm, FarmError};
    ///
    /// assert!(Farm::new(2, 2, [Cell::new(2, 3)]).is_ok());
    /// assert_eq!(Farm::new(2, 2, []), Err(FarmError::NoLayout { bare_fields: 4 }));
    /// ```
    ///
    /// # Errors
    ///
    /// A size outside 1 to [`Self::MAX_SIDE`], a scarecrow outside the farm or in a field that
    /// has one, or a number of bare fields that is not a multiple of three.
    pub fn new(
        rows: u32,
        cols: u32,
        scarecrows: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, FarmError> {
        let mut builder = FarmBuilder::new(rows, cols)?;
        scarecrows.into_iter().try_for_each(|cell| builder.add_scarecrow(cell))?;
        builder.build()
    }

    /// The rows of fields.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The columns of fields.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The scarecrows, field by field in reading order.
    pub fn scarecrows(&self) -> impl Iterator<Item = Cell> {
        let guarded =
            self.scarecrows.iter().enumerate().filter(|(_, at)| **at != FieldCell::NOWHERE);
        guarded.map(|(field, cell)| cell.on_farm(self.origin(field)))
    }

    /// Whether a scarecrow stands on `cell`.
    #[inline]
    pub fn has_scarecrow(&self, cell: Cell) -> bool {
        self.field_of(cell).is_some_and(|field| self.scarecrows[field] == FieldCell::of(cell))
    }

    /// How many fields have no scarecrow.
    pub fn bare_fields(&self) -> usize {
        self.scarecrows.iter().filter(|&&cell| cell == FieldCell::NOWHERE).count()
    }

    /// No layout has fewer holes than this: two thirds of the bare fields.
    ///
    /// Fields joined by holes must include a multiple of three bare ones, and joining three
    /// fields takes two holes. The bound is out of reach where bare fields lie far apart.
    pub fn hole_bound(&self) -> usize {
        self.bare_fields() / 3 * 2
    }

    /// The most holes for which the original contest gave full marks: one for each field.
    pub fn hole_allowance(&self) -> usize {
        self.scarecrows.len()
    }

    /// The field that holds `cell`, by its place in reading order.
    #[inline]
    pub(crate) fn field_of(&self, cell: Cell) -> Option<usize> {
        let [row, col] = [cell.row, cell.col].map(|line| line / SIDE);
        (row < self.rows && col < self.cols).then(|| (row * self.cols + col) as usize)
    }

    /// The top left cell of `field`.
    pub(crate) fn origin(&self, field: usize) -> Cell {
        Cell::new(field as u32 / self.cols * SIDE, field as u32 % self.cols * SIDE)
    }

    /// The field behind `side` of `field`. Only for an inner fence does the number mean anything.
    pub(crate) fn behind(&self, field: usize, side: Side) -> usize {
        side.behind(field, self.cols)
    }
}
