use crate::{Cell, Heading};

/// The side of the grid: the largest board with its margin.
pub(crate) const SIDE: usize = 32;
pub(crate) const AREA: usize = SIDE * SIDE;

/// A place in the grid, whose row and column 0 are the margin. Spots sort in reading order.
///
/// The accessors reduce what they return to its range, which spares every array a bounds check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u16);

impl Spot {
    #[inline]
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self((row * SIDE + col) as u16)
    }

    /// The spot of a cell that is on the board.
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self::new(cell.row as usize + 1, cell.col as usize + 1)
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
        Self(self.0.wrapping_add_signed(stride(heading)))
    }

    /// Where a block comes from to reach this spot.
    #[inline]
    pub(crate) const fn behind(self, heading: Heading) -> Self {
        Self(self.0.wrapping_add_signed(-stride(heading)))
    }
}

#[inline]
const fn stride(heading: Heading) -> i16 {
    const ROW: i16 = SIDE as i16;
    [-ROW, ROW, -1, 1, 0][heading as usize]
}
