//! Why a region was not counted.

use core::fmt;

use crate::Cell;

/// The limit that a count would pass. Needs the feature `count`.
///
/// ```
/// use farm_tiling::Pieces;
/// use farm_tiling::region::{NoCount, Region};
///
/// let count = Region::rectangle(6, 9)?.count_within(Pieces::All, 100, Region::DEFAULT_MEMORY);
/// assert_eq!(count, Err(NoCount::TooLong { steps: 100 }));
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum NoCount {
    /// A connected part is too wide for the memory limit.
    TooWide {
        /// The first cell of the part.
        cell: Cell,
        /// The limit, in bytes.
        memory: usize,
    },
    /// The budget ran out, or was sure to.
    TooLong {
        /// The budget.
        steps: u64,
    },
}

impl fmt::Display for NoCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooWide { cell, memory } => {
                write!(f, "the connected part with cell {cell} is too wide to count in ")?;
                match memory {
                    ..0x10_0000 => write!(f, "{memory} bytes of memory"),
                    _ => write!(f, "{} MiB of memory", memory >> 20),
                }
            }
            Self::TooLong { steps } => {
                write!(f, "the region is too long to count in {steps} steps")
            }
        }
    }
}

impl core::error::Error for NoCount {}
