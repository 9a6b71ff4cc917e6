//! One 5 × 5 field, whose sets of cells are bit masks.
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
pub(crate) struct FieldCell(pub(super) u8);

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
    pub(crate) const fn cell(self, origin: Cell) -> Cell {
        let (row, col) = (self.index() / STRIDE, self.index() % STRIDE);
        Cell::new(origin.row + row as u32, origin.col + col as u32)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 32
    }
}

/// A set of cells of one field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(pub(super) u32);

impl CellSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b011111_011111_011111_011111_011111);

    /// The cells that need water in a field with this scarecrow.
    pub(crate) const fn around(scarecrow: FieldCell) -> Self {
        Self(Self::ALL.0 & !(1 << scarecrow.index()))
    }

    /// `shape` starting on `first`. Cells beyond the fence get bits that are not in [`Self::ALL`].
    pub(crate) fn tromino(first: FieldCell, shape: Shape) -> Self {
        const AT_ZERO: [u64; 6] = {
            let (mut masks, mut i) = ([0; 6], 0);
            while i < masks.len() {
                let [a, b, c] = Shape::ALL[i].steps(STRIDE);
                masks[i] = 1 << a | 1 << b | 1 << c;
                i += 1;
            }
            masks
        };
        let mask = AT_ZERO[shape as usize] << first.index();
        Self(mask as u32 | u32::from(mask >> 32 != 0) << FieldCell::NOWHERE.0)
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) const fn first(self) -> Option<FieldCell> {
        if self.0 == 0 { None } else { Some(FieldCell(self.0.trailing_zeros() as u8)) }
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = FieldCell> {
        set_bits(self.0).map(|bit| FieldCell(bit as u8))
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// These cells and their neighbours in the field.
    pub(crate) const fn grown(self) -> Self {
        let set = self.0;
        Self((set | set << 1 | set >> 1 | set << STRIDE | set >> STRIDE) & Self::ALL.0)
    }

    /// Whether one or two of these cells are cut off from the rest, too few for a tromino.
    pub(crate) const fn has_pocket(self) -> bool {
        let set = self.0;
        let (left, right, up, down) = (set << 1, set >> 1, set << STRIDE, set >> STRIDE);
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

/// One of the four fences of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    North,
    West,
    East,
    South,
}

impl Side {
    /// In the reading order of the fields behind them.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::West, Self::East, Self::South];

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// Whether the field behind this side comes earlier in reading order.
    pub(crate) const fn faces_back(self) -> bool {
        matches!(self, Self::North | Self::West)
    }

    /// The cell that is `position` along this fence and `depth` cells away from it.
    pub(crate) const fn cell(self, position: u32, depth: u32) -> FieldCell {
        match self {
            Self::North => FieldCell::new(depth, position),
            Self::West => FieldCell::new(position, depth),
            Self::East => FieldCell::new(position, SIDE - 1 - depth),
            Self::South => FieldCell::new(SIDE - 1 - depth, position),
        }
    }
}
