//! Putting a farm together, and the ways in which that fails.

use alloc::vec;

use super::Farm;
use super::field::FieldCell;
use crate::Cell;

impl Farm {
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
}

/// A farm that is still getting its scarecrows. [`Farm::new`] does the same in one call.
///
/// ```
/// use farm_tiling::{Cell, FarmBuilder, FarmError};
///
/// let mut builder = FarmBuilder::new(1, 2)?;
/// builder.add_scarecrow(Cell::new(0, 0))?;
/// assert_eq!(builder.build(), Err(FarmError::NoLayout { bare_fields: 1 }));
/// # Ok::<(), FarmError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FarmBuilder(pub(super) Farm);

impl FarmBuilder {
    /// Starts with `rows` × `cols` bare fields.
    ///
    /// # Errors
    ///
    /// A size outside 1 to [`Farm::MAX_SIDE`].
    pub fn new(rows: u32, cols: u32) -> Result<Self, FarmError> {
        if ![rows, cols].iter().all(|side| (1..=Farm::MAX_SIDE).contains(side)) {
            return Err(FarmError::Size { rows, cols });
        }
        Ok(Self(Farm { rows, cols, scarecrows: vec![FieldCell::NOWHERE; (rows * cols) as usize] }))
    }

    /// Puts a scarecrow on `cell`.
    ///
    /// # Errors
    ///
    /// The cell is outside the farm, or its field has a scarecrow already.
    #[inline]
    pub fn add_scarecrow(&mut self, cell: Cell) -> Result<(), FarmError> {
        let field = self.0.field_of(cell).ok_or(FarmError::Outside(cell))?;
        let standing = self.0.scarecrows[field];
        if standing != FieldCell::NOWHERE {
            let first = standing.on_farm(self.0.origin(field));
            return Err(FarmError::TwoScarecrows { first, second: cell });
        }
        self.0.scarecrows[field] = FieldCell::of(cell);
        Ok(())
    }

    /// The finished farm.
    ///
    /// # Errors
    ///
    /// The farm has no layout, because its bare fields are not a multiple of three.
    pub fn build(self) -> Result<Farm, FarmError> {
        match self.0.bare_fields() {
            bare_fields if bare_fields % 3 != 0 => Err(FarmError::NoLayout { bare_fields }),
            _ => Ok(self.0),
        }
    }
}

/// Why a farm cannot be built. [`Farm::new`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FarmError {
    /// A side is zero, or more than [`Farm::MAX_SIDE`].
    #[error("a farm has 1 to {} rows and columns of fields, not {rows} × {cols}", Farm::MAX_SIDE)]
    Size {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
    /// A scarecrow is outside the farm.
    #[error("the scarecrow on cell {0} is outside the farm")]
    Outside(Cell),
    /// A field has two scarecrows.
    #[error("the scarecrows on cells {first} and {second} are in the same field")]
    TwoScarecrows {
        /// The one that was there.
        first: Cell,
        /// The one that was refused.
        second: Cell,
    },
    /// The cells to water are not a multiple of three: `bare_fields % 3` are left over.
    #[error(
        "the farm has no layout: {} left over, because sprinklers water 3 cells each, every field \
         without a scarecrow has 1 to spare, and the number of such fields, {bare_fields}, is not \
         a multiple of 3",
        if bare_fields % 3 == 1 { "1 cell is" } else { "2 cells are" }
    )]
    NoLayout {
        /// How many fields have no scarecrow.
        bare_fields: usize,
    },
    /// The density of a random farm is not from 0 to 1.
    #[error("the density of scarecrows must be from 0 to 1")]
    Density,
}
