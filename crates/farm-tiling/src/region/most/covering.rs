//! Pieces that cover some of a region, and how much better any could do.

use alloc::vec::Vec;

use crate::region::board::{Board, Laid};
use crate::region::{Region, Tiling};
use crate::{Cell, Tromino};

/// Trominoes that lie in a region without overlapping, from [`Region::cover_most`].
///
/// It displays as a [`Tiling`] does, with `.` on the cells that are left uncovered. That is the
/// form to snapshot, though another version may pick another cover that is as good.
///
/// With the feature `serde` it is saved as its region, its pieces and its lower bound. Loading checks
/// the pieces, but does not prove the bound again.
///
/// ```
/// use farm_tiling::{Pieces, region::Region};
///
/// let covering = Region::rectangle(3, 3)?.cover_most(Pieces::L);
/// assert_eq!(covering.trominoes().len(), 2);
/// assert_eq!(covering.to_string().matches('.').count(), 3);
/// assert_eq!((covering.uncovered().len(), covering.lower_bound()), (3, 3));
/// assert_eq!(covering.region(), Region::rectangle(3, 3)?);
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::serialize::SavedCovering"))]
#[cfg_attr(feature = "serde", serde(into = "super::serialize::SavedCovering"))]
pub struct Covering {
    pub(super) tiling: Tiling,
    pub(super) uncovered: Vec<Cell>,
    pub(super) lower_bound: usize,
}

impl Covering {
    pub(super) fn on_board(board: &Board, laid: &Laid, lower_bound: usize) -> Self {
        let gaps = board.spots().filter(|&spot| laid[spot].is_none());
        let uncovered = gaps.map(|gap| board.cell(gap)).collect();
        Self { tiling: board.tiling(laid), uncovered, lower_bound }
    }

    /// The pieces, in the reading order of their first cells.
    pub fn trominoes(&self) -> &[Tromino] {
        self.tiling.trominoes()
    }

    /// The cells of the region that no piece covers, in reading order.
    pub fn uncovered(&self) -> &[Cell] {
        &self.uncovered
    }

    /// No way to lay the pieces leaves fewer cells uncovered than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it meets its lower bound, which proves it best. If not, it may still be the best.
    pub fn is_best(&self) -> bool {
        self.uncovered.len() == self.lower_bound
    }

    /// The pieces as a tiling of the cells that they cover.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The whole region, with its uncovered cells.
    pub fn region(&self) -> Region {
        self.tiling.region().set(self.uncovered.iter().copied(), true)
    }
}
