use core::fmt;

use crate::grid::spot::SIDE;

/// The way a block moves whenever the next cell is free. It displays as its initial.
///
/// The variants' numbers are not indices, and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Each value is its stride, which saves a table look-up in every move.
pub enum Heading {
    /// Toward row 0.
    Up = -(SIDE as isize),
    /// Toward the last row.
    Down = SIDE as isize,
    /// Toward column 0.
    Left = -1,
    /// Toward the last column.
    Right = 1,
    /// Nowhere.
    Stay = 0,
}

impl Heading {
    /// Every heading, in the order `UDLRS`.
    pub const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Stay];

    /// The heading with this initial, if it is one of `UDLRS`.
    #[inline]
    pub const fn from_char(initial: char) -> Option<Self> {
        match initial {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            'S' => Some(Self::Stay),
            _ => None,
        }
    }

    /// The distance of one step, in spots of the grid.
    #[inline]
    pub(crate) const fn stride(self) -> i32 {
        self as i32
    }

    /// Its initial.
    pub const fn to_char(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Stay => 'S',
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
