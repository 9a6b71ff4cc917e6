use crate::{Cell, Heading};

/// The side of the grid: the largest board with its margin.
pub(crate) const SIDE: usize = 32;
pub(crate) const AREA: usize = SIDE * SIDE;

impl Heading {
    /// The distance of one step, in spots.
    #[inline]
    pub(crate) const fn stride(self) -> i32 {
        match self {
            Self::Up => -(SIDE as i32),
            Self::Down => SIDE as i32,
            Self::Left => -1,
            Self::Right => 1,
            Self::Stay => 0,
        }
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
