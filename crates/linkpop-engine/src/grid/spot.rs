use crate::{Cell, Heading};

/// The side of the grid: the largest board with its margin.
pub(crate) const SIDE: usize = 32;
pub(crate) const AREA: usize = SIDE * SIDE;

impl Heading {
    /// The distance of one step, in spots.
    #[inline]
    pub(crate) const fn stride(self) -> i32 {
        const UP: u8 = -(SIDE as i8) as u8;
        const LEFT: u8 = -1_i8 as u8;
        // A table in a register: one in memory would cost the judge 7%.
        const STRIDES: u64 = u64::from_le_bytes([UP, SIDE as u8, LEFT, 1, 0, 0, 0, 0]);
        (STRIDES >> (8 * self as u32)) as i8 as i32
    }
}

/// A place in the grid, whose row and column 0 are the margin. Spots sort in reading order.
///
/// The accessors reduce what they return to its range, which spares every array a bounds check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u32);

impl Spot {
    #[inline]
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self((row * SIDE + col) as u32)
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index % AREA as u32)
    }

    /// The spot of a cell that is on the largest board or in its margin.
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self::new((cell.row + 1) as usize, (cell.col + 1) as usize)
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        Cell { row: self.row() as i32 - 1, col: self.col() as i32 - 1 }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % AREA
    }

    #[inline]
    pub(crate) const fn row(self) -> usize {
        self.index() / SIDE
    }

    #[inline]
    pub(crate) const fn col(self) -> usize {
        self.index() % SIDE
    }

    /// Where a block on this spot goes next.
    #[inline]
    pub(crate) const fn ahead(self, heading: Heading) -> Self {
        Self(self.0.wrapping_add_signed(heading.stride()))
    }

    /// Where a block comes from to reach this spot.
    #[inline]
    pub(crate) const fn behind(self, heading: Heading) -> Self {
        Self(self.0.wrapping_add_signed(-heading.stride()))
    }
}
