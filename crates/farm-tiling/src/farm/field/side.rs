//! The fences round a field.

use super::cells::{FieldCell, SIDE};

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

    /// The field behind this side of `field`, where fields are numbered in rows of `cols`.
    pub(crate) const fn behind(self, field: usize, cols: u32) -> usize {
        let cols = cols as isize;
        field.wrapping_add_signed([-cols, -1, 1, cols][self as usize])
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
