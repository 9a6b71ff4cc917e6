//! Local search by ejection chains, which closes gaps and gathers those that it cannot close.
//!
//! A move forces a piece onto a gap and evicts what lay there, as in the finder's local search. The
//! finder goes on until every gap has closed. Here some never will, so a chain of moves is rolled
//! back to the best cover that it met: the one with the fewest gaps and, of those, with gaps nearest
//! the root of the part. Gaps that cannot close where they are thus drift to the root, and meet.
//!
//! ```text
//! . - - - R  →  - - - . R      R is the root.
//! ```
//!
//! A move takes constant time.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::part::Part;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::budget::Budget;
use crate::region::find::packing::Packing;
use crate::{Pieces, Shape};

/// The moves without a gain after which a chain ends.
const PATIENCE: u64 = 50;
const STEPS_PER_MOVE: u64 = 8;
/// What a chain costs if it gains nothing.
pub(super) const STEPS_PER_CHAIN: u64 = PATIENCE * STEPS_PER_MOVE;
/// What a gap costs besides its depth: more than any depths add up to in one chain.
const GAP: i64 = 1 << 32;

/// Covers each part greedily from its far end, with a chain from each gap that this leaves.
pub(super) fn first_cover(
    board: &Board,
    parts: &[Part],
    depth: &[u32],
    budget: &mut Budget,
) -> Laid {
    let start = if board.pieces == Pieces::I { basket_weave(board) } else { board.array() };
    let mut search = LocalSearch::new(board, depth, start);
    for part in parts.iter().filter(|part| part.spots.len() > 1) {
        for &spot in part.spots.iter().rev() {
            if search.packing.laid[spot].is_none() && !search.packing.cover_greedily(spot) {
                search.improve(spot, spot, 1, budget);
            }
        }
    }
    search.packing.laid
}

/// A gap slides only along straight pieces, so it needs them in both directions: 3 × 3 blocks that
/// lie across and down in turn. Left to itself, the greedy cover lays them all one way.
fn basket_weave(board: &Board) -> Laid {
    let mut laid = board.array();
    for spot in board.spots() {
        let (row, col) = board.row_and_col(spot);
        let across = (row / 3 + col / 3) % 2 == 0;
        let (shape, along) = if across { (Shape::Horizontal, col) } else { (Shape::Vertical, row) };
        let way = Way::new(shape, 0);
        if along % 3 == 0 && board.fits(spot, way) {
            board.lay(&mut laid, spot, way);
        }
    }
    laid
}

pub(super) struct LocalSearch<'a> {
    board: &'a Board,
    depth: &'a [u32],
    pub(super) packing: Packing<'a>,
    /// The gaps that the chain may move. Some have been covered since.
    gaps: Vec<Spot>,
    /// The same, at the best cover.
    best_gaps: Vec<Spot>,
    /// What the spots held before the moves since the best cover, the latest last.
    undo_log: Vec<(Spot, Option<Way>)>,
}

impl<'a> LocalSearch<'a> {
    /// Goes on from the pieces in `laid`.
    pub(super) fn new(board: &'a Board, depth: &'a [u32], laid: Laid) -> Self {
        Self {
            board,
            depth,
            packing: Packing::new(board, depth, laid),
            gaps: Vec::new(),
            best_gaps: Vec::new(),
            undo_log: Vec::new(),
        }
    }

    /// Works on `gap` with so many `chains`, each from where the one before ended. Spots that are
    /// nearer the root than `front` are still to be covered, so they are no gaps yet.
    pub(super) fn improve(&mut self, gap: Spot, front: Spot, chains: u64, budget: &mut Budget) {
        self.best_gaps.clear();
        self.best_gaps.push(gap);
        (0..chains).for_each(|_| self.chain(front, budget));
    }

    /// Moves the gaps, and those that this opens, until that stops gaining.
    fn chain(&mut self, front: Spot, budget: &mut Budget) {
        self.gaps.clone_from(&self.best_gaps);
        let mut worse_by = 0;
        let mut moves_left = PATIENCE;
        while moves_left > 0
            && let Some(gap) = self.packing.take_gap(&mut self.gaps)
            && budget.spend(STEPS_PER_MOVE).is_ok()
        {
            worse_by += self.make_move(gap, front);
            moves_left = if worse_by < 0 { PATIENCE } else { moves_left - 1 };
            if worse_by <= 0 {
                worse_by = 0;
                self.best_gaps.clone_from(&self.gaps);
                self.undo_log.clear();
            }
        }
        for (spot, way) in self.undo_log.drain(..).rev() {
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
        self.undo_log.extend(touched.iter().map(|&spot| (spot, self.packing.laid[spot])));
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
