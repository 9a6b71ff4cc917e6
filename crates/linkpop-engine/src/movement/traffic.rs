//! What the rounds need to know about a board as a whole.

use crate::grid::Grid;
use crate::grid::spot::Spot;
use crate::{Heading, Mode, Size};

/// Which ways the blocks that a board started with can move. The simpler, the less a pop costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traffic {
    Still,
    OneWay(Heading),
    Mixed,
    Inward(Middle),
}

impl Traffic {
    #[inline(always)]
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut traffic = Self::Still;
        for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
            if grid.live_range().any(|row| grid.headings.row(row).contains(&Some(heading))) {
                traffic = if traffic == Self::Still { Self::OneWay(heading) } else { Self::Mixed };
            }
        }
        traffic
    }

    pub(crate) const fn middle(self) -> Middle {
        match self {
            Self::Inward(middle) => middle,
            _ => Middle::NONE,
        }
    }
}

/// The line that the blocks of an inward mode stop at.
///
/// Every block heads for it, so those on the two rows or columns beside it have arrived:
///
/// ```text
///   R R R│L L L
///       ^ ^
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Middle {
    rows: u32,
    cols: u32,
}

impl Middle {
    pub(crate) const NONE: Self = Self { rows: 0, cols: 0 };

    pub(crate) fn of(mode: Mode, size: Size) -> Self {
        let past = Spot::of(size.middle());
        match mode {
            Mode::InwardHorizontal => Self { rows: 0, cols: 0b11 << (past.col() - 1) },
            Mode::InwardVertical => Self { rows: 0b11 << (past.row() - 1), cols: 0 },
            _ => Self::NONE,
        }
    }

    /// Whether it keeps a block on `spot` from moving.
    #[inline(always)]
    pub(crate) const fn holds(self, spot: Spot) -> bool {
        (self.rows >> spot.row() | self.cols >> spot.col()) & 1 == 1
    }
}
