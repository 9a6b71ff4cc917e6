//! Putting a farm together, one scarecrow at a time.

use alloc::vec;

use super::field::FieldCell;
use super::{Farm, FarmError};
use crate::Cell;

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
