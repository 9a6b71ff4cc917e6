//! Pieces that cover most of a region, and the moves of a [local search](super::local_search).
//!
//! A move forces a piece onto a gap, and leaves the lightest cells it can uncovered. A cell weighs
//! more the farther it is from its part's root, so gaps run downhill and meet. It also gains
//! weight each time it is a gap, so a gap fills up a dead end, as water does, and spills out.
//! The piece of the latest move is tabu.

use alloc::vec::Vec;

use crate::lcg::Lcg;
use crate::region::board::{Board, Laid, Spot, Way};

/// The weight of one step of distance.
const SLOPE: i64 = 2;
/// The weight that a cell gains by being a gap.
const GAIN: i64 = 4;
/// What a move pays for each piece that it evicts.
const EVICTION: i64 = 88;
/// What it pays instead if that piece is the latest one.
const TABU: i64 = 1 << 20;
/// A random amount below this is added to each move's score, to break ties.
const JITTER: usize = 4;
/// One move in this many is a random one. Without that, some pockets trap a gap for ever.
const RANDOM_MOVES: usize = 32;

#[derive(Debug)]
pub(crate) struct Packing<'a> {
    board: &'a Board,
    depth: &'a [u32],
    pub(crate) laid: Laid,
    gained: Vec<i64>,
    /// The spots that have gained weight.
    heavy: Vec<Spot>,
    /// The first spot of the latest piece forced in. Evicting it would only undo that move.
    latest: Spot,
    rng: Lcg,
}

impl<'a> Packing<'a> {
    /// Starts from the pieces in `laid`.
    pub(crate) fn new(board: &'a Board, depth: &'a [u32], laid: Laid) -> Self {
        Self {
            board,
            depth,
            laid,
            gained: board.array(),
            heavy: Vec::new(),
            latest: 0,
            rng: Lcg::default(),
        }
    }

    /// Covers `spot` and the farthest free cells that can go with it.
    pub(crate) fn cover_greedily(&mut self, spot: Spot) -> bool {
        let mut best = None;
        let mut farthest = 0;
        for way in self.board.ways(spot) {
            let [a, b, c] = self.board.piece(spot, way);
            let free = self.laid[a].is_none() & self.laid[b].is_none() & self.laid[c].is_none();
            let distance = u32::from(free) * (self.depth[a] + self.depth[b] + self.depth[c]);
            if distance > farthest {
                best = Some(way);
                farthest = distance;
            }
        }
        best.inspect(|&way| self.board.lay(&mut self.laid, spot, way)).is_some()
    }

    pub(crate) fn wipe_gains(&mut self) {
        self.heavy.drain(..).for_each(|spot| self.gained[spot] = 0);
    }

    /// Removes a random one of `gaps` that is still uncovered.
    pub(crate) fn take_gap(&mut self, gaps: &mut Vec<Spot>) -> Option<Spot> {
        while !gaps.is_empty() {
            let gap = gaps.swap_remove(self.rng.below(gaps.len()));
            if self.laid[gap].is_none() {
                return Some(gap);
            }
        }
        None
    }

    /// Covers `gap` by the move `way`. What that uncovers, at or behind `front`, joins `gaps`.
    pub(crate) fn force(
        &mut self,
        gap: Spot,
        way: Way,
        front: Option<&Spot>,
        gaps: &mut Vec<Spot>,
    ) {
        let piece = self.board.piece(gap, way);
        let front_depth = front.map_or(0, |&spot| self.depth[spot]);
        for spot in piece {
            for freed in self.piece_on(spot).into_iter().flatten() {
                self.laid[freed] = None;
                if self.depth[freed] >= front_depth && !piece.contains(&freed) {
                    gaps.push(freed);
                }
            }
        }
        self.board.lay(&mut self.laid, gap, way);
        self.latest = piece[0];
        if self.gained[gap] == 0 {
            self.heavy.push(gap);
        }
        self.gained[gap] += GAIN;
    }

    pub(crate) fn choose_move(&mut self, gap: Spot) -> Way {
        let is_random = self.rng.below(RANDOM_MOVES) == 0;
        let best = self.board.ways(gap).max_by_key(|&way| match is_random {
            true => self.rng.below(1 << 16) as i64,
            false => self.score(gap, way) + self.rng.below(JITTER) as i64,
        });
        best.expect("some piece fits on each cell")
    }

    /// The weight that a move covers, less the weight that it uncovers.
    fn score(&self, gap: Spot, way: Way) -> i64 {
        let weight = |spot: Spot| SLOPE * i64::from(self.depth[spot]) + self.gained[spot];
        // Only differences count, or a long struggle would rule out evicting two pieces at once.
        let total = |[a, b, c]: [Spot; 3]| weight(a) + weight(b) + weight(c) - 3 * weight(gap);
        let piece = self.board.piece(gap, way);
        let mut score = total(piece);
        for evicted in self.evicted_by(piece) {
            score -= total(evicted) + if evicted[0] == self.latest { TABU } else { EVICTION };
        }
        score
    }

    /// The laid pieces that `piece` overlaps, without repeats in a row.
    fn evicted_by(&self, piece: [Spot; 3]) -> impl Iterator<Item = [Spot; 3]> {
        let mut seen = None;
        let overlapped = piece.into_iter().filter_map(|spot| self.piece_on(spot));
        overlapped.filter(move |evicted| seen.replace(evicted[0]) != Some(evicted[0]))
    }

    pub(crate) fn piece_on(&self, spot: Spot) -> Option<[Spot; 3]> {
        self.laid[spot].map(|way| self.board.piece(spot, way))
    }
}
