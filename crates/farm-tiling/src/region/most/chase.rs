//! Moves gaps as the finder's walk does, but takes back whatever led nowhere.
//!
//! The walk goes on until every gap has closed. Here some gaps never will, so a chase ends on the
//! best cover that it met: the one with the fewest gaps, and of those, with gaps nearest the root.
//! Gaps that cannot close where they are thus drift to the root, and meet the others there.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::part::Part;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::find::packing::Packing;

/// The moves without a gain after which a first chase ends. Later ones get multiples of it.
pub(super) const PATIENCE: u64 = 50;
/// A move takes about as long as this many steps of a search.
const STEPS_PER_MOVE: u64 = 8;
/// What a gap costs besides its depth: more than any depths add up to in one chase.
const GAP: i64 = 1 << 32;

/// Covers each part from its far end, and chases each gap that this leaves towards the rest.
pub(super) fn first_cover(board: &Board, parts: &[Part], depth: &[u32], steps: &mut u64) -> Laid {
    let mut chaser = Chaser::new(board, depth, None);
    for part in parts.iter().filter(|part| part.spots.len() > 1) {
        for &spot in part.spots.iter().rev() {
            if chaser.packing.laid[spot].is_none() && !chaser.packing.cover_greedily(spot) {
                chaser.chase(spot, spot, PATIENCE, steps);
            }
        }
    }
    chaser.packing.laid
}

pub(super) struct Chaser<'a> {
    board: &'a Board,
    depth: &'a [u32],
    pub(super) packing: Packing<'a>,
    gaps: Vec<Spot>,
    /// What the spots held before the moves since the best cover, the latest last.
    journal: Vec<(Spot, Option<Way>)>,
}

impl<'a> Chaser<'a> {
    /// Goes on from `laid`, or else starts afresh.
    pub(super) fn new(board: &'a Board, depth: &'a [u32], laid: Option<Laid>) -> Self {
        let packing = match laid {
            Some(laid) => Packing::resume(board, depth, laid),
            None => Packing::new(board, depth),
        };
        Self { board, depth, packing, gaps: Vec::new(), journal: Vec::new() }
    }

    /// Chases `gap`, and the gaps that this opens, until `patience` moves have brought no gain.
    /// Spots nearer the root than `front` are still to be covered, so they are no gaps yet.
    pub(super) fn chase(&mut self, gap: Spot, front: Spot, patience: u64, steps: &mut u64) {
        self.gaps.clear();
        self.gaps.push(gap);
        let mut worse_by = 0;
        let mut moves_left = patience;
        while moves_left > 0
            && *steps >= STEPS_PER_MOVE
            && let Some(gap) = self.packing.take_gap(&mut self.gaps)
        {
            *steps -= STEPS_PER_MOVE;
            worse_by += self.make_move(gap, front);
            moves_left = if worse_by < 0 { patience } else { moves_left - 1 };
            if worse_by <= 0 {
                worse_by = 0;
                self.journal.clear();
            }
        }
        for (spot, way) in self.journal.drain(..).rev() {
            self.packing.laid[spot] = way;
        }
        self.packing.wipe_gains();
    }

    /// Forces a piece onto `gap`, and returns how much more the gaps cost then.
    fn make_move(&mut self, gap: Spot, front: Spot) -> i64 {
        let way = self.packing.choose_move(gap);
        let mut touched = ArrayVec::<Spot, 7>::new();
        for spot in self.board.piece(gap, way) {
            match self.packing.piece_on(spot) {
                None => touched.push(spot),
                Some(evicted) if !touched.contains(&spot) => touched.extend(evicted),
                Some(_) => {}
            }
        }
        self.journal.extend(touched.iter().map(|&spot| (spot, self.packing.laid[spot])));
        let before = self.cost(&touched, front);
        self.packing.force(gap, way, Some(&front), &mut self.gaps);
        self.cost(&touched, front) - before
    }

    /// What the gaps among `spots` cost.
    fn cost(&self, spots: &[Spot], front: Spot) -> i64 {
        let uncovered = spots.iter().filter(|&&spot| self.packing.laid[spot].is_none());
        let depths = uncovered.map(|&spot| self.depth[spot]);
        depths.filter(|&depth| depth >= self.depth[front]).map(|depth| GAP + i64::from(depth)).sum()
    }
}
