//! Moves gaps as the finder's walk does, but takes back whatever led nowhere.
//!
//! The walk goes on until every gap has closed. Here some gaps never will, so a chase ends on the
//! best cover that it met: the one with the fewest gaps, and of those, with gaps nearest the root.
//! Gaps that cannot close where they are thus drift to the root, and meet the others there. A
//! meeting place can stand in for the root.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::part::Part;
use crate::noise::Noise;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::find::packing::Packing;

/// The moves without a gain after which a first chase ends. Later ones get multiples of it.
pub(super) const PATIENCE: u64 = 50;
/// A move takes about as long as this many steps of a search.
const STEPS_PER_MOVE: u64 = 8;
/// What a gap costs besides its depth: more than any depths add up to in one chase.
const GAP: i64 = 1 << 32;

/// On the way to a meeting, evicting a piece is as bad as going so many cells astray.
const EVICTION: i64 = 3;

/// Where gaps are chased to.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Spots nearer the root than `front` are still to be covered, so they are no gaps yet.
    Root { front: Spot },
    /// This spot, as the crow flies.
    Meeting(Spot),
}

/// Covers each part from its far end, and chases each gap that this leaves towards the rest.
pub(super) fn first_cover(board: &Board, parts: &[Part], depth: &[u32], steps: &mut u64) -> Laid {
    let mut chaser = Chaser::new(board, depth, None);
    for part in parts.iter().filter(|part| part.spots.len() > 1) {
        for &spot in part.spots.iter().rev() {
            if chaser.packing.laid[spot].is_none() && !chaser.packing.cover_greedily(spot) {
                chaser.chase(&[spot], Goal::Root { front: spot }, PATIENCE, steps);
            }
        }
    }
    chaser.packing.laid
}

pub(crate) struct Chaser<'a> {
    board: &'a Board,
    depth: &'a [u32],
    pub(super) packing: Packing<'a>,
    gaps: Vec<Spot>,
    /// What the spots held before the moves since the best cover, the latest last.
    journal: Vec<(Spot, Option<Way>)>,
    /// The spots that the latest chase has uncovered, at least for a while.
    opened: Vec<Spot>,
    noise: Noise,
}

impl<'a> Chaser<'a> {
    /// Goes on from `laid`, or else starts afresh.
    pub(super) fn new(board: &'a Board, depth: &'a [u32], laid: Option<Laid>) -> Self {
        let packing = match laid {
            Some(laid) => Packing::resume(board, depth, laid),
            None => Packing::new(board, depth),
        };
        Self {
            board,
            depth,
            packing,
            gaps: Vec::new(),
            journal: Vec::new(),
            opened: Vec::new(),
            noise: Noise::default(),
        }
    }

    pub(super) fn is_gap(&self, spot: Spot) -> bool {
        self.packing.laid[spot].is_none()
    }

    /// The gaps that the latest chase has left in new places.
    pub(super) fn opened(&self) -> impl Iterator<Item = Spot> {
        self.opened.iter().copied().filter(|&spot| self.is_gap(spot))
    }

    /// In rows and columns together.
    pub(super) fn distance(&self, from: Spot, to: Spot) -> usize {
        let [from, to] = [from, to].map(|spot| self.board.row_and_col(spot));
        (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as usize
    }

    /// Chases `gaps`, and those that this opens, until `patience` moves have brought no gain.
    pub(super) fn chase(&mut self, gaps: &[Spot], goal: Goal, patience: u64, steps: &mut u64) {
        self.gaps.clear();
        self.gaps.extend(gaps);
        self.opened.clear();
        let mut worse_by = 0;
        let mut moves_left = patience;
        while moves_left > 0
            && *steps >= STEPS_PER_MOVE
            && let Some(gap) = self.packing.take_gap(&mut self.gaps)
        {
            *steps -= STEPS_PER_MOVE;
            worse_by += self.make_move(gap, goal);
            moves_left = if worse_by < 0 { patience } else { moves_left - 1 };
            if worse_by <= 0 {
                worse_by = 0;
                self.opened.extend(self.journal.drain(..).map(|(spot, _)| spot));
            }
        }
        for (spot, way) in self.journal.drain(..).rev() {
            self.packing.laid[spot] = way;
        }
        self.packing.wipe_gains();
    }

    /// Forces a piece onto `gap`, and returns how much more the gaps cost then.
    fn make_move(&mut self, gap: Spot, goal: Goal) -> i64 {
        let (way, front) = match &goal {
            Goal::Root { front } => (self.packing.choose_move(gap), Some(front)),
            Goal::Meeting(place) => (self.move_towards(gap, *place), None),
        };
        let mut touched = ArrayVec::<Spot, 7>::new();
        for spot in self.board.piece(gap, way) {
            match self.packing.piece_on(spot) {
                None => touched.push(spot),
                Some(evicted) if !touched.contains(&spot) => touched.extend(evicted),
                Some(_) => {}
            }
        }
        self.journal.extend(touched.iter().map(|&spot| (spot, self.packing.laid[spot])));
        let before = self.cost(&touched, goal);
        self.packing.force(gap, way, front, &mut self.gaps);
        self.cost(&touched, goal) - before
    }

    /// The straight piece on `gap` that leaves gaps nearest to `place`, and does not undo the latest.
    fn move_towards(&mut self, gap: Spot, place: Spot) -> Way {
        let here = self.distance(gap, place) as i64;
        let ways = self.board.ways(gap).map(|way| (way, self.noise.bits()));
        let ways = ArrayVec::<_, 6>::from_iter(ways);
        let further = |[_, middle, _]: [Spot; 3]| self.distance(middle, place) as i64 - here;
        let badness = |way| {
            let piece = self.board.piece(gap, way);
            let mut badness = -further(piece);
            for evicted in self.packing.evicted_by(piece) {
                let fine = if self.packing.is_latest(evicted) { GAP } else { EVICTION };
                badness += further(evicted) + fine;
            }
            badness
        };
        let best = ways.into_iter().min_by_key(|&(way, luck)| (badness(way), luck));
        let (way, _) = best.expect("some piece fits on each cell");
        way
    }

    /// What the gaps among `spots` cost.
    fn cost(&self, spots: &[Spot], goal: Goal) -> i64 {
        let cost = |&spot: &Spot| match goal {
            Goal::Root { front } if self.depth[spot] < self.depth[front] => 0,
            Goal::Root { .. } => GAP + i64::from(self.depth[spot]),
            Goal::Meeting(place) => GAP + self.distance(spot, place) as i64,
        };
        spots.iter().filter(|&&spot| self.is_gap(spot)).map(cost).sum()
    }
}
