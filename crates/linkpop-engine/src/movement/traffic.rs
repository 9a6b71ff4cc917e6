use super::middle::Middle;
use crate::Heading;
use crate::grid::Grid;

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
