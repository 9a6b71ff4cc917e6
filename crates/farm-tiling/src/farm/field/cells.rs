//! The cells of a field, whose sets are bit masks.
//!
//! A row takes six bits, as it takes six characters in the text. The sixth is the fence and is
//! never set, so a shift by one cannot carry a cell round into the next row.
//!
//! ```text
//!  0  1  2  3  4 |
//!  6  7  8  9 10 |
//! 12 13 14 15 16 |
//! 18 19 20 21 22 |
//! 24 25 26 27 28 |
//! ```

use core::ops::{BitOr, Sub};

use crate::bits::set_bits;
use crate::{Cell, Shape};

/// Cells along a side of a field.
pub(crate) const SIDE: u32 = 5;
/// Bits, or characters, from one row of a field to the next.
pub(crate) const STRIDE: usize = 6;

/// A cell of a field, by its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FieldCell(pub(crate) u8);

impl FieldCell {
    /// Past every cell. This is where the scarecrow of a bare field stands.
    pub(crate) const NOWHERE: Self = Self(31);

    pub(crate) const fn new(row: u32, col: u32) -> Self {
        Self((row * STRIDE as u32 + col) as u8)
    }

    /// Where a cell of the farm lies in its field.
    pub(crate) const fn of(cell: Cell) -> Self {
        Self::new(cell.row % SIDE, cell.col % SIDE)
    }

    /// The cell of the farm, for a field whose top left cell is `origin`.
    pub(crate) const fn on_farm(self, origin: Cell) -> Cell {
        let row = (self.index() / STRIDE) as u32;
        let col = (self.index() % STRIDE) as u32;
        Cell::new(origin.row + row, origin.col + col)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 32
    }
}

/// A set of cells of one field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(pub(crate) u32);

impl CellSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b011111_011111_011111_011111_011111);

    /// The cells that need water in a field with this scarecrow.
    pub(crate) const fn around(scarecrow: FieldCell) -> Self {
        Self(Self::ALL.0 & !(1 << scarecrow.index()))
    }

    /// `shape` starting on `first`. Cells beyond the fence get bits that are not in [`Self::ALL`].
    pub(crate) fn tromino(first: FieldCell, shape: Shape) -> Self {
        let bit = |step: usize| 1 << (first.index() + step).min(FieldCell::NOWHERE.index());
        let [a, b, c] = shape.steps(STRIDE);
        Self(bit(a) | bit(b) | bit(c))
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = FieldCell> + Clone {
        set_bits(self.0).map(|bit| FieldCell(bit as u8))
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// These cells and their neighbours in the field.
    const fn grown(self) -> Self {
        let set = self.0;
        Self((set | set << 1 | set >> 1 | set << STRIDE | set >> STRIDE) & Self::ALL.0)
    }

    /// Whether one or two of these cells are cut off from the rest, too few for a tromino.
    pub(crate) const fn has_pocket(self) -> bool {
        let set = self.0;
        let [left, right, up, down] = [set << 1, set >> 1, set << STRIDE, set >> STRIDE];
        // The middle of a tromino is any cell with two neighbours.
        let middles = set & (left & right | up & down | (left | right) & (up | down));
        !Self(middles).grown().contains(self)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
