//! A gap in a fence.

use crate::Cell;

/// A hole in a fence, named after the cell to its left or above it.
///
/// ```
/// use farm_tiling::{Cell, Farm, Hole};
///
/// let layout = Farm::new(1, 3, [])?.layout();
/// assert_eq!(layout.holes().next(), Some(Hole::RightOf(Cell::new(0, 4))));
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Hole {
    /// In a fence that runs down the farm.
    RightOf(Cell),
    /// In a fence that runs across the farm.
    Below(Cell),
}
