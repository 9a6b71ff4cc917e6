//! Covers the most: pushes a cover's gaps down and a lower bound up, until the two meet.
//!
//! A *gap* is a cell that no piece covers. Each [part] of the region is a problem of its own.
//!
//! | Method | Fewer gaps | A higher bound | Pieces |
//! |---|---|---|---|
//! | Area and colourings, in [`part`] | | yes | any |
//! | [`local_search`] | yes | | any |
//! | Disjoint [`cores`] | | yes | bent |
//! | The [`outline`] | yes | yes | straight |
//! | The [`lp_bound`] | | yes | straight |
//! | The [finder](super::find) | to none | above 0 | any |
//! | [`beam`] search | yes | yes | any |
//!
//! The cover never gets worse and the bound is always true, so the [`portfolio`] that runs them can
//! stop at any time.

mod beam;
mod cores;
mod covering;
mod local_search;
mod lp_bound;
mod outline;
mod part;
mod portfolio;
#[cfg(feature = "serde")]
mod serialize;

pub use self::covering::Covering;
use crate::Pieces;
use crate::region::Region;
use crate::region::board::Board;

impl Region {
    /// Lays `pieces` so as to leave the fewest cells uncovered, within the
    /// [default budget](Self::default_covering_budget).
    ///
    /// There is always a result. It says whether it is [proved best](Covering::is_best).
    ///
    /// ```
    /// use farm_tiling::{Pieces, region::Region};
    ///
    /// let covering = Region::rectangle(8, 8)?.cover_most(Pieces::I);
    /// assert_eq!(covering.uncovered().len(), 1);
    /// assert!(covering.is_best());
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    pub fn cover_most(&self, pieces: Pieces) -> Covering {
        self.cover_most_within(pieces, self.default_covering_budget(), Self::DEFAULT_MEMORY)
    }

    /// As [`Self::cover_most`], in about `steps` steps at most and with tables of `memory` bytes.
    /// A greedy cover and the bounds from area and colourings cost no steps.
    ///
    /// ```
    /// use farm_tiling::{Pieces, region::Region};
    ///
    /// let hasty = Region::rectangle(8, 8)?.cover_most_within(Pieces::I, 0, 0);
    /// assert_eq!((hasty.uncovered().len(), hasty.lower_bound()), (4, 1));
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    pub fn cover_most_within(&self, pieces: Pieces, steps: u64, memory: usize) -> Covering {
        let board = Board::new(self, pieces);
        let (laid, lower_bound) = portfolio::cover_most(&board, steps, memory);
        Covering::on_board(&board, &laid, lower_bound)
    }

    /// The steps that [`Self::cover_most`] may take: those of a count, and 4,000 more for each
    /// cell. Nearly all are kept for sweeping narrow parts, so a wide region takes few of them.
    pub fn default_covering_budget(&self) -> u64 {
        Self::DEFAULT_COUNT_BUDGET + 4000 * self.area() as u64
    }
}
