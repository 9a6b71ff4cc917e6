//! Who gets the steps, and when.
//!
//! After a first cover, the parts that are not settled take turns in rounds, so a hard part does
//! not starve the others. Each round has twice the effort of the one before.

use alloc::vec::Vec;
use core::mem;

use super::beam::Beam;
use super::chase::{Chaser, Goal, PATIENCE, first_cover};
use super::exact;
use super::obstacles::Obstacles;
use super::part::Part;
use super::straight::by_outlines;
use super::straight::meetings::hold_meetings;
use super::straight::prices::Prices;
use crate::Pieces;
use crate::noise::Noise;
use crate::region::board::{Board, Laid};
use crate::region::find::presolve::Presolved;
use crate::region::find::spend;
use crate::region::sweep::{Limits, Planner};

/// What one unit of effort buys: steps in a window round a gap, steps in a sweep of a part, and
/// meetings for a gap.
const WINDOW_STEPS: u64 = 1000;
const SWEEP_STEPS: u64 = 10_000;
const MEETINGS: u64 = 4;
/// What planning a sweep costs, in steps a cell.
const STEPS_TO_PLAN: u64 = 32;
/// How many equal rows or columns a squeeze keeps. What is left over meets after the stretch.
const SQUEEZE: usize = 1;
/// The local search gets one in so many steps. It soon stops gaining, while a sweep needs them all.
pub(super) const LOCAL_SHARE: u64 = 128;

pub(super) struct Search<'a> {
    pub(super) board: &'a Board,
    pub(super) laid: Laid,
    depth: Vec<u32>,
    /// The parts that have more gaps than their bounds, the smallest first.
    pub(super) open: Vec<Part>,
    /// The gaps of the other parts.
    settled_gaps: usize,
    obstacles: Obstacles<'a>,
    pub(super) prices: Option<Prices>,
    pub(super) planner: Planner<'a>,
    pub(super) limits: Limits,
    noise: Noise,
}

impl<'a> Search<'a> {
    /// Searches until every part is settled or the steps are spent.
    pub(super) fn locally(board: &'a Board, mut limits: Limits) -> Self {
        let start = squeezed_cover(board, &mut limits);
        let mut depth = board.array();
        let mut open = Part::all(board, &mut depth);
        open.sort_by_key(|part| part.spots.len());
        let mut search = Self {
            board,
            laid: start.unwrap_or_else(|| first_cover(board, &open, &depth, &mut limits.steps)),
            depth,
            open,
            settled_gaps: 0,
            obstacles: Obstacles::new(board),
            prices: None,
            planner: Planner::new(board),
            limits,
            noise: Noise::default(),
        };
        if board.pieces == Pieces::I && search.has_open_parts() {
            by_outlines(board, &mut search.open, &mut search.laid, &mut search.limits);
        }
        let mut effort = 1;
        while search.has_open_parts() && search.limits.steps > 0 {
            if board.pieces == Pieces::I {
                search.sweep_parts(SWEEP_STEPS * effort);
                search.hold_meetings(MEETINGS * effort);
            } else {
                search.find_obstacles(WINDOW_STEPS * effort);
                search.chase_gaps(PATIENCE * effort);
                search.sweep_parts(SWEEP_STEPS * effort);
                search.chase_gaps(PATIENCE * effort);
            }
            effort = (2 * effort).min(1 << 32);
        }
        search
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.settled_gaps + self.open.iter().map(|part| part.bound).sum::<usize>()
    }

    pub(super) fn drop_settled_parts(&mut self) {
        let settled = self.open.extract_if(.., |part| part.is_settled(&self.laid));
        self.settled_gaps += settled.map(|part| part.bound).sum::<usize>();
    }

    pub(super) fn has_open_parts(&mut self) -> bool {
        self.drop_settled_parts();
        !self.open.is_empty()
    }

    fn find_obstacles(&mut self, share: u64) {
        for part in &mut self.open {
            for gap in Vec::from_iter(part.gaps(&self.laid)) {
                while self.limits.steps > 0
                    && !self.obstacles.explain(gap, &self.laid)
                    && spend(&mut self.limits.steps, share, |own| self.obstacles.search(gap, own))
                {
                    part.obstruct();
                }
            }
        }
    }

    /// In each part, chases the gaps that no obstacle explains towards a random one of them.
    fn chase_gaps(&mut self, patience: u64) {
        if !self.has_open_parts() || self.limits.steps == 0 {
            return;
        }
        for part in &mut self.open {
            let loose =
                part.gaps(&self.laid).filter(|&gap| !self.obstacles.explain(gap, &self.laid));
            let root = loose.max_by_key(|_| self.noise.bits()).expect("it has gaps to spare");
            part.move_root(self.board, root, &mut self.depth);
            self.limits.steps = self.limits.steps.saturating_sub(part.spots.len() as u64);
        }
        let mut chaser = Chaser::new(self.board, &self.depth, Some(mem::take(&mut self.laid)));
        for part in &self.open {
            let goal = Goal::Root { front: part.spots[0] };
            for &spot in part.spots.iter().rev() {
                let laid = &chaser.packing.laid;
                if laid[spot].is_none() && !self.obstacles.explain(spot, laid) {
                    chaser.chase(&[spot], goal, patience, &mut self.limits.steps);
                }
            }
        }
        self.laid = chaser.packing.laid;
    }

    /// In each part, sends every gap to a meeting so many `times`.
    fn hold_meetings(&mut self, times: u64) {
        self.drop_settled_parts();
        let mut chaser = Chaser::new(self.board, &self.depth, Some(mem::take(&mut self.laid)));
        for part in &self.open {
            let steps = &mut self.limits.steps;
            hold_meetings(self.board, part, times, &mut chaser, &mut self.noise, steps);
        }
        self.laid = chaser.packing.laid;
    }

    pub(super) fn sweep_parts(&mut self, share: u64) {
        self.drop_settled_parts();
        for part in &mut self.open {
            let memory = self.limits.memory;
            spend(&mut self.limits.steps, share, |own| {
                *own = own.checked_sub(STEPS_TO_PLAN * part.spots.len() as u64)?;
                let sweep = self.planner.within(&part.spots, memory)?;
                let beam = Beam::new(self.board, &sweep, &self.obstacles, self.prices.as_ref());
                let mut limits = Limits { steps: *own, memory };
                exact::by_sweep(self.board, part, &beam, &mut self.laid, &mut limits);
                *own = limits.steps;
                Some(())
            });
        }
    }
}

/// Straight pieces move a gap only along a line, so gaps meet far sooner in a squeezed region.
fn squeezed_cover(board: &Board, limits: &mut Limits) -> Option<Laid> {
    let squeezed = (board.pieces == Pieces::I).then(|| Presolved::new(board, SQUEEZE))??;
    let kept_back = limits.steps / 4;
    let narrow =
        Search::locally(&squeezed.board, Limits { steps: limits.steps - kept_back, ..*limits });
    limits.steps = kept_back + narrow.limits.steps;
    Some(squeezed.postsolve(&narrow.laid, board))
}
