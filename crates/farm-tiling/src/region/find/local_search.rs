//! Local search by ejection chains: covers greedily, and repairs the mistakes. It proves nothing.
//!
//! A part is covered from its far end towards its root, so what is left stays in one piece.
//! Where nothing fits, the cell is a *gap*. A piece is forced onto it, which evicts the pieces it
//! overlaps, and so the gap moves, until it reaches uncovered ground or meets other gaps.
//! [`Packing`] chooses the moves. On most regions all this takes about one step a cell.
//!
//! ```text
//! ? a a a . .      b b b ? . .      b b b c c c
//! ```

use alloc::vec::Vec;

use super::packing::Packing;
use crate::region::board::Spot;
use crate::region::budget::{Budget, OutOfSteps};

/// Moves in a burst. The weight that cells gain is wiped after each burst.
const BURST: u64 = 200;
/// A move takes about as long as this many steps of CDCL.
const STEPS_PER_MOVE: u64 = 8;

/// How far the covering of one part has come.
#[derive(Debug)]
pub(super) struct LocalSearch<'a> {
    /// Spots not yet visited, the farthest last.
    ahead: &'a [Spot],
    /// Visited spots that are uncovered, and some that have been covered since.
    gaps: Vec<Spot>,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(part: &'a [Spot]) -> Self {
        Self { ahead: part, gaps: Vec::new() }
    }

    /// The spots where it is stuck, and some that it has just been through.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Spot> {
        self.gaps.iter().copied()
    }

    /// Covers the rest of the part, unless some gaps stay open for `patience` moves. Says whether
    /// it did.
    pub(super) fn cover(
        &mut self,
        packing: &mut Packing,
        patience: u64,
        budget: &mut Budget,
    ) -> Result<bool, OutOfSteps> {
        while self.gaps.is_empty() || self.close_gaps(packing, patience, budget)? {
            let Some(&spot) = self.ahead.split_off_last() else { return Ok(true) };
            budget.spend(1)?;
            if packing.laid[spot].is_none() && !packing.cover_greedily(spot) {
                self.gaps.push(spot);
            }
        }
        Ok(false)
    }

    /// Says whether they closed.
    fn close_gaps(
        &mut self,
        packing: &mut Packing,
        patience: u64,
        budget: &mut Budget,
    ) -> Result<bool, OutOfSteps> {
        let mut moves = 0;
        loop {
            for _ in 0..BURST {
                let Some(gap) = packing.take_gap(&mut self.gaps) else {
                    packing.wipe_gains();
                    return Ok(true);
                };
                budget.spend(STEPS_PER_MOVE)?;
                let way = packing.choose_move(gap);
                packing.force(gap, way, self.ahead.last(), &mut self.gaps);
            }
            moves += BURST;
            packing.wipe_gains();
            if moves >= patience && self.gaps.iter().any(|&gap| packing.laid[gap].is_none()) {
                return Ok(false);
            }
        }
    }
}
