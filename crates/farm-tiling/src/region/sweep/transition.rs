//! What a cell does to a frontier, and the stretches of cells that touch only some of its bits.

use core::ops::Range;

use super::{Sweep, bit};
use crate::region::board::Way;

/// How many cells a stretch has, but for the last. The traceback takes time exponential in this.
const STRETCH_CELLS: Range<usize> = 3..14;
/// A stretch touches half the frontier, and this many bits that the next stretch touches too.
const OVERLAP: u32 = 3;

/// Turns the bits under `mask` from `before` to `after`. That adds the same amount to every frontier
/// that it fits, so it keeps them in order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transition {
    /// The piece that is laid on the cell, unless an earlier one covers it.
    pub(super) way: Option<Way>,
    mask: u64,
    before: u64,
    after: u64,
}

impl Transition {
    /// All that can happen at `rank`.
    pub(super) fn all_at(sweep: &Sweep, rank: usize) -> impl Iterator<Item = Self> {
        let own = bit(sweep.slots[rank]);
        let pass = Self { way: None, mask: own, before: own, after: 0 };
        let lays = sweep.moves(rank).iter().map(move |choice| {
            let after = sweep.reach(*choice);
            Self { way: Some(choice.way), mask: own | after, before: 0, after }
        });
        (own != 0).then_some(pass).into_iter().chain(lays)
    }

    /// What this turns `frontier` into, if it fits.
    pub(super) fn apply(self, frontier: u64) -> Option<u64> {
        (frontier & self.mask == self.before).then_some(frontier ^ self.before ^ self.after)
    }

    /// The frontier that this turns into `frontier`.
    pub(super) fn undo(self, frontier: u64) -> Option<u64> {
        (frontier & self.mask == self.after).then_some(frontier ^ self.after ^ self.before)
    }
}

/// Successive cells that leave nearly half of the frontier alone.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    pub(super) ranks: Range<usize>,
    /// The bits that their transitions look at.
    pub(super) touched: u64,
}

impl Stretch {
    /// At the end of the sweep it is empty.
    pub(super) fn starting_at(sweep: &Sweep, start: usize) -> Self {
        let mut stretch = Self { ranks: start..start, touched: 0 };
        for rank in start..sweep.len().min(start + STRETCH_CELLS.end) {
            let masks = Transition::all_at(sweep, rank).map(|transition| transition.mask);
            let touched = masks.fold(stretch.touched, |touched, mask| touched | mask);
            let too_many = touched.count_ones() > u32::from(sweep.widths[start]) / 2 + OVERLAP;
            if too_many && stretch.ranks.len() >= STRETCH_CELLS.start {
                break;
            }
            stretch = Self { ranks: start..rank + 1, touched };
        }
        stretch
    }
}
