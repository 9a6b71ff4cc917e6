//! Covers the most: pushes a cover's gaps down and a lower bound up, until the two meet.
//!
//! ```text
//!                fewer gaps                       a higher bound
//! at once        cover greedily                   area and colourings of each [part]
//! locally        [chase] gaps until they meet     find [obstacles] round the gaps that stay
//! if [straight]  layers, and meetings of gaps     the outline, and prices on the cells
//! to [finish]    the finder and the [beam]        the same two
//! ```
//!
//! The cover never gets worse and the bound is always true, so the [search] can stop at any time.

mod beam;
mod chase;
mod covering;
mod exact;
mod finish;
mod obstacles;
mod part;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod straight;
#[cfg(test)]
mod tests;

pub use self::covering::Covering;
use self::search::{LOCAL_SHARE, Search};
use crate::Pieces;
use crate::region::Region;
use crate::region::board::Board;
use crate::region::sweep::Limits;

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
        let local = Limits { steps: steps / LOCAL_SHARE, memory };
        let mut search = Search::locally(&board, local);
        search.finish(steps - local.steps);
        Covering::on_board(&board, &search.laid, search.lower_bound())
    }

    /// The steps that [`Self::cover_most`] may take: those of a count, and 4,000 more for each
    /// cell. Nearly all are kept for sweeping narrow parts, so a wide region takes few of them.
    pub fn default_covering_budget(&self) -> u64 {
        Self::DEFAULT_COUNT_BUDGET + 4000 * self.area() as u64
    }
}
