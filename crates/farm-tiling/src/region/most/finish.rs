//! What becomes of the steps that the local search leaves: prices, the finder, and long sweeps.

use super::exact;
use super::search::{LOCAL_SHARE, Search};
use super::straight::prices::Prices;
use crate::region::board::{Laid, Way};
use crate::region::find::spend;
use crate::{Pieces, Shape};

/// The finder may spend one in so many steps, which by default is what it has in `Region::tile`.
const FINDER_SHARE: u64 = 2;
/// Open parts of up to this area get all of the finder's share.
const SMALL_TO_FIND: usize = 128 * 128;
/// Those of up to this area are swept even if that looks too dear, as pruning often makes it cheap.
const SMALL_TO_SWEEP: usize = 64 * 64;

impl Search<'_> {
    /// Spends the rest of the `steps` on whole parts. If they are large, and not all of them can
    /// be settled, there will be no proof to wait for, so each method gets only a local share.
    pub(super) fn finish(&mut self, mut steps: u64) {
        let local_share = steps / LOCAL_SHARE;
        if self.board.pieces == Pieces::I && self.has_open_parts() {
            self.try_parallel_pieces(Shape::Horizontal);
            self.try_parallel_pieces(Shape::Vertical);
            let prices = spend(&mut steps, local_share, |own| Prices::new(self.board, own));
            self.open.iter_mut().for_each(|part| part.raise_bound(prices.gaps(&part.spots)));
            self.prices = Some(prices);
        }

        self.drop_settled_parts();
        let area: usize = self.open.iter().map(|part| part.spots.len()).sum();
        let for_finder = if area <= SMALL_TO_FIND { steps / FINDER_SHARE } else { local_share };
        for part in self.open.iter_mut().filter(|part| part.bound == 0) {
            let share = for_finder / area as u64 * part.spots.len() as u64;
            spend(&mut steps, share, |own| exact::by_finder(self.board, part, &mut self.laid, own));
        }

        let hopeful = area <= SMALL_TO_SWEEP || self.steps_after_sweeps(steps).is_some();
        self.limits.steps = if hopeful { steps } else { local_share };
        self.sweep_parts(u64::MAX);
    }

    /// Along a slanting edge, as of a diamond, this is nearly best, where layers can collide.
    fn try_parallel_pieces(&mut self, shape: Shape) {
        let way = Way::new(shape, 0);
        let mut parallel: Laid = self.board.array();
        for spot in self.board.spots() {
            if parallel[spot].is_none() && self.board.ways(spot).any(|fitting| fitting == way) {
                self.board.lay(&mut parallel, spot, way);
            }
        }
        for part in &self.open {
            if part.gaps(&parallel).count() < part.gaps(&self.laid).count() {
                part.spots.iter().for_each(|&spot| self.laid[spot] = parallel[spot]);
            }
        }
    }

    /// The steps that would be left after sweeping every open part.
    fn steps_after_sweeps(&mut self, steps: u64) -> Option<u64> {
        self.drop_settled_parts();
        self.open.iter().rev().try_fold(steps, |left, part| {
            let sweep = self.planner.within(&part.spots, self.limits.memory)?;
            left.checked_sub(exact::steps_to_sweep(self.board, &sweep))
        })
    }
}
