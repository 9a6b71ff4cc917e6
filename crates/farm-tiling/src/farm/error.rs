//! The ways in which building a farm fails.

use core::fmt;

use crate::{Cell, Farm};

/// Why a farm cannot be built. [`Farm::new`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FarmError {
    /// A side is zero, or more than [`Farm::MAX_SIDE`].
    Size {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
    /// A scarecrow is outside the farm.
    Outside(Cell),
    /// A field has two scarecrows.
    TwoScarecrows {
        /// The one that was there.
        first: Cell,
        /// The one that was refused.
        second: Cell,
    },
    /// The cells to water are not a multiple of three: `bare_fields % 3` are left over.
    NoLayout {
        /// How many fields have no scarecrow.
        bare_fields: usize,
    },
    /// The density of a random farm is not from 0 to 1.
    Density,
}

impl fmt::Display for FarmError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size { rows, cols } => {
                let most = Farm::MAX_SIDE;
                write!(f, "a farm has 1 to {most} rows and columns of fields, not {rows} × {cols}")
            }
            Self::Outside(cell) => write!(f, "the scarecrow on cell {cell} is outside the farm"),
            Self::TwoScarecrows { first, second } => {
                write!(f, "the scarecrows on cells {first} and {second} are in the same field")
            }
            Self::NoLayout { bare_fields } => write!(
                f,
                "the farm has no layout: {} left over, because sprinklers water 3 cells each, \
                 every field without a scarecrow has 1 to spare, and the number of such fields, \
                 {bare_fields}, is not a multiple of 3",
                if bare_fields % 3 == 1 { "1 cell is" } else { "2 cells are" }
            ),
            Self::Density => f.write_str("the density of scarecrows must be from 0 to 1"),
        }
    }
}

impl core::error::Error for FarmError {}
