//! A gap in a fence.

use core::fmt;
use core::str::FromStr;

use crate::{Cell, ParseError};

/// A hole in a fence, named after the cell to its left or above it.
///
/// ```
/// use farm_tiling::{Cell, Farm, Hole};
///
/// let layout = Farm::new(1, 3, [])?.layout();
/// let hole = Hole::RightOf(Cell::new(0, 4));
/// assert_eq!(layout.holes().next(), Some(hole));
/// assert_eq!(hole.to_string(), "right of (0, 4)");
/// assert_eq!("right of (0, 4)".parse(), Ok(hole));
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

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RightOf(cell) => write!(f, "right of {cell}"),
            Self::Below(cell) => write!(f, "below {cell}"),
        }
    }
}

impl FromStr for Hole {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell_after = |words| text.trim().strip_prefix(words)?.parse().ok();
        let hole = cell_after("right of").map(Self::RightOf);
        hole.or_else(|| cell_after("below").map(Self::Below))
            .ok_or_else(|| ParseError::new("`right of` or `below` and a cell", text))
    }
}
