//! A finished tiling.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, mem};

use super::frame::Frame;
use super::region::Region;
use crate::{Cell, Tromino};

/// Trominoes that cover each cell of a region once, in the region's own coordinates.
///
/// It displays as the region does, with a letter on each covered cell. In the order of their first
/// cells, the pieces take the earliest letter that no piece they touch has. That is the form to
/// snapshot, and it parses back. It leaves out the origin, which `Debug` adds unless it is (0, 0).
///
/// ```
/// use farm_tiling::region::Region;
/// use farm_tiling::{Pieces, Shape};
///
/// let region = Region::rectangle(2, 2)?.without([(0, 1)]);
/// let tiling = region.tile(Pieces::All)?;
/// assert_eq!(tiling.to_string(), "a#\naa");
/// assert_eq!(tiling.trominoes()[0].shape(), Shape::BottomLeft);
/// assert_eq!(tiling.region(), region);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "super::serialize::SavedTiling", into = "super::serialize::SavedTiling")
)]
pub struct Tiling {
    pub(crate) frame: Frame,
    /// Sorted.
    pub(crate) trominoes: Vec<Tromino>,
}

impl Tiling {
    /// Checks that `trominoes`, in any order, tile `region`.
    ///
    /// ```
    /// use farm_tiling::region::{NotATiling, Region, Tiling};
    /// use farm_tiling::{Cell, Shape, Tromino};
    ///
    /// let bar = Tromino::new(Cell::new(0, 0), Shape::Horizontal).unwrap();
    /// assert_eq!(Tiling::new(&Region::rectangle(1, 3)?, [bar])?.to_string(), "aaa");
    /// let short = Tiling::new(&Region::rectangle(1, 4)?, [bar]);
    /// assert_eq!(short, Err(NotATiling::Uncovered(Cell::new(0, 3))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names a cell that is covered too often or not at all.
    pub fn new(
        region: &Region,
        trominoes: impl IntoIterator<Item = Tromino>,
    ) -> Result<Self, NotATiling> {
        let mut left = region.clone();
        let mut kept = Vec::new();
        for tromino in trominoes {
            for cell in tromino.cells() {
                let index = region.frame.index(cell).filter(|&index| region.open[index]);
                if !mem::take(&mut left.open[index.ok_or(NotATiling::Outside(cell))?]) {
                    return Err(NotATiling::Overlap(cell));
                }
            }
            kept.push(tromino);
        }
        if let Some(cell) = left.cells().next() {
            return Err(NotATiling::Uncovered(cell));
        }
        kept.sort_unstable();
        Ok(Self { frame: region.frame, trominoes: kept })
    }

    /// The pieces, in the reading order of their first cells.
    pub fn trominoes(&self) -> &[Tromino] {
        &self.trominoes
    }

    /// The region that this tiles.
    pub fn region(&self) -> Region {
        let none = Region { frame: self.frame, open: vec![false; self.frame.len()] };
        none.set(self.trominoes.iter().flat_map(|piece| piece.cells()), true)
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frame.debug(self, f)
    }
}

/// Why some trominoes do not tile a region. [`Tiling::new`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum NotATiling {
    /// A piece covers this cell, which is not in the region.
    #[error("a piece covers cell {0}, which is not in the region")]
    Outside(Cell),
    /// Two pieces cover this cell.
    #[error("two pieces cover cell {0}")]
    Overlap(Cell),
    /// No piece covers this cell.
    #[error("no piece covers cell {0}")]
    Uncovered(Cell),
}
