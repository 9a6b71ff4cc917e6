//! A portfolio: which method gets the steps, and when.
//!
//! After a first cover, the parts that are not settled take turns in rounds, so a hard part does not
//! starve the others. Each round has twice the effort of the one before. That soon stops gaining, so
//! the rounds get only a small share of the budget, and the rest is kept for the exact methods.

use alloc::vec::Vec;
use core::mem;

use super::beam::Beam;
use super::cores::Cores;
use super::local_search::{LocalSearch, STEPS_PER_CHAIN, first_cover};
use super::lp_bound::Prices;
use super::outline::by_outlines;
use super::part::Part;
use crate::lcg::Lcg;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Way};
use crate::region::budget::Budget;
use crate::region::find::find;
use crate::region::find::presolve::Presolved;
use crate::region::sweep::Planner;
use crate::region::{NoTiling, Region};
use crate::{Pieces, Shape};

/// A small share of the budget is one in so many steps.
const SMALL_SHARE: u64 = 128;
/// What one unit of effort buys: steps in a window round a gap, steps in a sweep of a part, and
/// chains of the local search. Many short chains, towards ever new roots, do better than long ones.
const WINDOW_STEPS: u64 = 1000;
const SWEEP_STEPS: u64 = 10_000;
const CHAINS_PER_GAP: u64 = 4;
/// What planning a sweep costs, in steps a cell.
const STEPS_TO_PLAN: u64 = 32;
/// Clearing an array that runs beside the board takes a step for this many spots.
const SPOTS_PER_STEP: u64 = 64;
/// How many equal rows or columns the presolve keeps. What is left over meets after the postsolve.
const EQUAL_LINES: usize = 1;
/// Open parts of up to this area get half the budget for the finder, as much as `Region::tile` has.
const SMALL_TO_FIND: usize = 128 * 128;
/// Those of up to this area are swept even if that looks too dear, as pruning often makes it cheap.
const SMALL_TO_SWEEP: usize = 64 * 64;

/// The best cover of `board` that `steps` and `memory` find, and a lower bound on its gaps.
pub(super) fn cover_most(board: &Board, steps: u64, memory: usize) -> (Laid, usize) {
    let mut budget = Budget::new(steps);
    let mut search = budget.share(steps / SMALL_SHARE, |own| Search::in_rounds(board, own, memory));
    search.finish(&mut budget);
    let open_gaps: usize = search.open.iter().map(|part| part.bound).sum();
    (search.laid, search.settled_gaps + open_gaps)
}

struct Search<'a> {
    board: &'a Board,
    memory: usize,
    laid: Laid,
    /// For each spot, one more than its distance from the root of its part.
    depth: Vec<u32>,
    /// The parts that have more gaps than their bounds, the smallest first.
    open: Vec<Part>,
    /// The gaps of the other parts.
    settled_gaps: usize,
    cores: Cores<'a>,
    prices: Option<Prices>,
    planner: Planner<'a>,
    rng: Lcg,
}

impl<'a> Search<'a> {
    /// Searches until every part is settled or the `budget` is spent.
    fn in_rounds(board: &'a Board, budget: &mut Budget, memory: usize) -> Self {
        let presolved = presolved_cover(board, budget, memory);
        let (mut open, depth) = Part::all(board);
        open.sort_by_key(|part| part.spots.len());
        let mut search = Self {
            board,
            memory,
            laid: presolved.unwrap_or_else(|| first_cover(board, &open, &depth, budget)),
            depth,
            open,
            settled_gaps: 0,
            cores: Cores::new(board),
            prices: None,
            planner: Planner::new(board),
            rng: Lcg::default(),
        };
        if board.pieces == Pieces::I && search.has_open_parts() {
            by_outlines(board, &mut search.open, &mut search.laid, budget, memory);
        }
        let mut effort = 1;
        while search.has_open_parts() && !budget.is_spent() {
            if board.pieces != Pieces::I {
                search.find_cores(WINDOW_STEPS * effort, budget);
            }
            for _ in 0..effort {
                if budget.is_spent() || !search.has_open_parts() {
                    break;
                }
                search.gather_gaps(budget);
            }
            search.sweep_parts(SWEEP_STEPS * effort, budget);
            effort *= 2;
        }
        search
    }

    /// Spends the rest of the `budget` on whole parts. If they are large, and not all of them can be
    /// settled, there will be no proof to wait for, so each method gets only a small share.
    fn finish(&mut self, budget: &mut Budget) {
        let small_share = budget.left() / SMALL_SHARE;
        if self.board.pieces == Pieces::I && self.has_open_parts() {
            self.try_parallel_pieces(Shape::Horizontal);
            self.try_parallel_pieces(Shape::Vertical);
            let prices = budget.share(small_share, |own| Prices::new(self.board, own));
            self.open.iter_mut().for_each(|part| part.raise_bound(prices.gaps(&part.spots)));
            self.prices = Some(prices);
        }

        self.drop_settled_parts();
        let area: usize = self.open.iter().map(|part| part.spots.len()).sum();
        let for_finder = if area <= SMALL_TO_FIND { budget.left() / 2 } else { small_share };
        for part in self.open.iter_mut().filter(|part| part.bound == 0) {
            let share = for_finder / area as u64 * part.spots.len() as u64;
            budget.share(share, |own| ask_finder(self.board, part, &mut self.laid, own));
        }

        let may_prove = area <= SMALL_TO_SWEEP || self.can_sweep_all(budget.left());
        let for_sweeps = if may_prove { budget.left() } else { small_share };
        budget.share(for_sweeps, |own| self.sweep_parts(for_sweeps, own));
    }

    fn drop_settled_parts(&mut self) {
        let settled = self.open.extract_if(.., |part| part.is_settled(&self.laid));
        self.settled_gaps += settled.map(|part| part.bound).sum::<usize>();
    }

    fn has_open_parts(&mut self) -> bool {
        self.drop_settled_parts();
        !self.open.is_empty()
    }

    /// Looks for cores round each gap that none accounts for, in so many `steps` each.
    fn find_cores(&mut self, steps: u64, budget: &mut Budget) {
        for part in &mut self.open {
            for gap in Vec::from_iter(part.gaps(&self.laid)) {
                while !budget.is_spent()
                    && !self.cores.accounts_for(gap, &self.laid)
                    && budget.share(steps, |own| self.cores.search(gap, own))
                {
                    part.add_core_gap();
                }
            }
        }
    }

    /// In each part, moves the gaps that no core accounts for towards a random one of them.
    fn gather_gaps(&mut self, budget: &mut Budget) {
        for part in &mut self.open {
            let loose =
                part.gaps(&self.laid).filter(|&gap| !self.cores.accounts_for(gap, &self.laid));
            let root = loose.max_by_key(|_| self.rng.bits()).expect("it has gaps to spare");
            part.move_root(self.board, root, &mut self.depth);
            budget.charge(part.spots.len() as u64);
        }
        budget.charge(self.laid.len() as u64 / SPOTS_PER_STEP);
        let mut search = LocalSearch::new(self.board, &self.depth, mem::take(&mut self.laid));
        for part in &self.open {
            // A gap that gets stuck waits for the next flood of the whole part. On a long part that
            // would take quadratic time, unless the chains get as many steps as the flood did.
            let gaps = part.gaps(&search.packing.laid).count() as u64;
            let chains = CHAINS_PER_GAP.max(part.spots.len() as u64 / (gaps * STEPS_PER_CHAIN));
            for &spot in part.spots.iter().rev() {
                let laid = &search.packing.laid;
                if laid[spot].is_none() && !self.cores.accounts_for(spot, laid) {
                    search.improve(spot, part.spots[0], chains, budget);
                }
            }
        }
        self.laid = search.packing.laid;
    }

    /// Runs the beam search on each part, in so many `steps` each.
    fn sweep_parts(&mut self, steps: u64, budget: &mut Budget) {
        self.drop_settled_parts();
        let (board, prices, memory) = (self.board, self.prices.as_ref(), self.memory);
        for part in &mut self.open {
            budget.share(steps, |own| {
                if own.spend(STEPS_TO_PLAN * part.spots.len() as u64).is_ok()
                    && let Some(sweep) = &self.planner.within(&part.spots, memory)
                {
                    Beam { board, sweep, prices, memory }.settle(part, &mut self.laid, own);
                }
            });
        }
    }

    /// Whether `steps` look enough to sweep every open part.
    fn can_sweep_all(&mut self, steps: u64) -> bool {
        self.drop_settled_parts();
        let left = self.open.iter().rev().try_fold(steps, |left, part| {
            let sweep = self.planner.within(&part.spots, self.memory)?;
            left.checked_sub(Beam::expected_steps(self.board.pieces, &sweep))
        });
        left.is_some()
    }

    /// Along a slanting edge, as of a diamond, this is nearly best, where layers can collide.
    fn try_parallel_pieces(&mut self, shape: Shape) {
        let way = Way::new(shape, 0);
        let mut parallel: Laid = self.board.array();
        for spot in self.board.spots() {
            if parallel[spot].is_none() && self.board.fits(spot, way) {
                self.board.lay(&mut parallel, spot, way);
            }
        }
        for part in &self.open {
            if part.gaps(&parallel).count() < part.gaps(&self.laid).count() {
                part.spots.iter().for_each(|&spot| self.laid[spot] = parallel[spot]);
            }
        }
    }
}

/// Straight pieces move a gap only along a line, so gaps meet far sooner without repeated lines.
fn presolved_cover(board: &Board, budget: &mut Budget, memory: usize) -> Option<Laid> {
    let presolved = (board.pieces == Pieces::I).then(|| Presolved::new(board, EQUAL_LINES))??;
    let share = budget.left() - budget.left() / 4;
    let narrow = budget.share(share, |own| Search::in_rounds(&presolved.board, own, memory));
    Some(presolved.postsolve(&narrow.laid, board))
}

/// Asks the finder whether `part` can do with no gap at all.
fn ask_finder(board: &Board, part: &mut Part, laid: &mut Laid, budget: &mut Budget) {
    if budget.is_spent() {
        return;
    }
    let cells = part.spots.iter().map(|&spot| board.row_and_col(spot));
    let region = Region::from_cells(cells).expect("a part is no larger than its region");
    // A ring's rectangle is far larger than the ring.
    budget.charge(u64::from(region.rows()) * u64::from(region.cols()));
    let alone = Board::new(&region, board.pieces);
    match find(&alone, &Parts::of(&alone), budget) {
        Ok(cover) => {
            let tiling = alone.tiling(&cover);
            let pieces = tiling.trominoes().iter().map(|piece| {
                (board.spot(piece.first().row, piece.first().col), Way::new(piece.shape(), 0))
            });
            part.replace(board, laid, pieces);
        }
        Err(NoTiling::Impossible(_)) => part.raise_bound(1),
        Err(NoTiling::GaveUp) => {}
    }
}
