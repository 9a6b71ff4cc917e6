//! A finished tiling.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, mem};

use super::Region;
use super::frame::Frame;
use crate::{Cell, Tromino};

/// Trominoes that cover each cell of a region once, in the region's own coordinates.
///
/// It displays as the region does, with a letter on each covered cell. In the order of their first
/// cells, the pieces take the earliest letter that no piece they touch has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    pub(super) frame: Frame,
    /// Sorted.
    pub(super) trominoes: Vec<Tromino>,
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
        let (mut left, mut kept) = (region.clone(), Vec::new());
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

/// Why some trominoes do not tile a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NotATiling {
    /// A piece covers this cell, which is not in the region.
    Outside(Cell),
    /// Two pieces cover this cell.
    Overlap(Cell),
    /// No piece covers this cell.
    Uncovered(Cell),
}

impl fmt::Display for NotATiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(cell) => {
                write!(f, "a piece covers cell {cell}, which is not in the region")
            }
            Self::Overlap(cell) => write!(f, "two pieces cover cell {cell}"),
            Self::Uncovered(cell) => write!(f, "no piece covers cell {cell}"),
        }
    }
}

impl core::error::Error for NotATiling {}
