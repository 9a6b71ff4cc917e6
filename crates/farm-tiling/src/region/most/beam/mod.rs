//! Beam search over the broken profile, which is exact dynamic programming when the beam is full.
//!
//! It follows a [sweep](crate::region::sweep) that may also skip cells, and keeps for each frontier
//! the fewest gaps that reach it. Gaps allow far more frontiers than a count meets, but most can be
//! dropped with no loss:
//!
//! - By *bound*, if the state cannot end with fewer gaps than the cover at hand. The
//!   [prices](super::lp_bound) say how many it has still to leave.
//! - By *dominance*. Of two *twins*, whose frontiers differ in one cell, one is always as good as the
//!   other. If the one with that cell free has laid as many pieces, it leaves more room. If not, the
//!   other is a piece ahead, and a free cell is worth one piece at most.
//!
//! ```text
//! . - - -      - - - ?      These twins have laid a piece each, but the right
//!                           one may yet cover the last cell.
//! ```
//!
//! If too many are left even so, only those with the lowest bounds go on. That proves nothing, but
//! it mostly finds the best cover, which lets the next, wider beam drop far more by bound.
//!
//! The time is linear in the length of a part, and exponential in its width.

mod back_pointers;

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::back_pointers::{Block, CELLS_PER_BLOCK, Choices};
use super::lp_bound::{ONE, Prices};
use super::part::Part;
use crate::Pieces;
use crate::bits::set_bits;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::budget::Budget;
use crate::region::sweep::{Sweep, bit};

/// The states that each pass keeps for a cell, on average. The last pass drops none.
const WIDTHS: [usize; 3] = [1 << 8, 1 << 12, usize::MAX];
/// A cell may keep up to so many times the width, if earlier ones kept fewer. Otherwise a single
/// open place would cost a long part its proof, and so a whole further pass.
const BURST: usize = 16;
/// A state, the one before it, the room to sort it, and its back-pointers.
const BYTES_PER_STATE: usize = 160;
const STEPS_PER_STATE: u64 = 3;
/// A pass is given up when its pace would use so many times the steps that are left.
const MOST_OVERRUN: u64 = 4;
/// The pace is a moving average over about so many cells, so that one open place does not decide.
const PACE_CELLS: u64 = 32;

/// A cover of the cells up to some rank.
#[derive(Clone, Copy, Default)]
struct State {
    frontier: u64,
    /// It will end with at least so many gaps, times [`ONE`].
    bound: i64,
    gaps: u32,
    recent: Choices,
    /// The index of the block of choices before those.
    block: u32,
}

struct Outcome {
    /// The best cover that was met, if one has no more gaps than allowed.
    pieces: Option<Vec<(Spot, Way)>>,
    /// Whether no state was dropped for want of width, so that there is no better cover.
    is_exact: bool,
}

pub(super) struct Beam<'a> {
    pub(super) board: &'a Board,
    pub(super) sweep: &'a Sweep,
    pub(super) prices: Option<&'a Prices>,
    /// In bytes.
    pub(super) memory: usize,
}

impl Beam<'_> {
    /// Looks for a better cover of `part` with ever wider beams, until one is exact or meets a limit.
    pub(super) fn settle(&self, part: &mut Part, laid: &mut Laid, budget: &mut Budget) {
        for width in WIDTHS {
            let better = part.gaps(laid).count() - 3;
            let Some(Outcome { pieces, is_exact }) = self.pass(better, width, budget) else {
                return;
            };
            if let Some(pieces) = pieces {
                part.replace(self.board, laid, pieces);
            }
            if is_exact {
                part.raise_bound(part.gaps(laid).count());
            }
            if part.is_settled(laid) {
                return;
            }
        }
    }

    /// Roughly the steps that [`Self::settle`] takes on `sweep`, if the bound drops little. An L
    /// leaves any cells of the frontier covered. With straight pieces they come in pairs, of which
    /// the farther is not covered without the nearer.
    pub(super) fn expected_steps(pieces: Pieces, sweep: &Sweep) -> u64 {
        let frontiers = |&width: &u8| match pieces {
            Pieces::L => 2_u64.saturating_pow(width.into()),
            Pieces::All | Pieces::I => 3_u64.saturating_pow((width / 2).into()),
        };
        sweep.widths.iter().map(frontiers).fold(0, u64::saturating_add) / 8
    }

    /// Looks for a cover with at most `allowed` gaps. `None` past the `budget` or the memory.
    fn pass(&self, allowed: usize, width: usize, budget: &mut Budget) -> Option<Outcome> {
        let cells = self.sweep.len();
        let burst = width.saturating_mul(BURST);
        let mut saved = burst;
        let mut states = vec![State { bound: self.priced(&self.sweep.spots), ..State::default() }];
        let mut before = Vec::new();
        let mut blocks = vec![None];
        let mut is_exact = true;
        let mut pace = 0;
        for rank in 0..cells {
            mem::swap(&mut states, &mut before);
            self.expand(&before, rank, allowed, &mut states)?;
            let steps = STEPS_PER_STATE * (states.len() as u64 + 1);
            budget.spend(steps).ok()?;
            pace = (pace * (PACE_CELLS - 1) + steps) / PACE_CELLS;
            if pace * (cells - rank) as u64 / MOST_OVERRUN > budget.left() {
                return None;
            }

            self.drop_dominated(&mut states, rank);
            saved = saved.saturating_add(width);
            let most = saved.min(burst);
            if states.len() > most {
                is_exact = false;
                states.select_nth_unstable_by_key(most, |state| (state.bound, state.frontier));
                states.truncate(most);
                states.sort_unstable_by_key(|state| state.frontier);
            }
            saved -= states.len();

            if (rank + 1) % CELLS_PER_BLOCK == 0 || rank + 1 == cells {
                blocks = Vec::from_iter(states.iter_mut().zip(0..).map(|(state, index)| {
                    let earlier = blocks[mem::replace(&mut state.block, index) as usize].clone();
                    Some(Rc::new(Block { choices: mem::take(&mut state.recent), earlier }))
                }));
            }
        }
        Some(Outcome { pieces: blocks.pop().flatten().map(|it| it.pieces(self.sweep)), is_exact })
    }

    /// The gaps that the prices expect on `spots`, times [`ONE`].
    fn priced(&self, spots: &[Spot]) -> i64 {
        self.prices.map_or(0, |prices| prices.fractional_gaps(spots))
    }

    /// Fills `next` with all that `states` lead to at `rank` and that may end with `allowed` gaps, in
    /// a few sorted runs. `None` if they do not fit the memory.
    fn expand(
        &self,
        states: &[State],
        rank: usize,
        allowed: usize,
        next: &mut Vec<State>,
    ) -> Option<()> {
        let Self { board, sweep, .. } = self;
        let spot = sweep.spots[rank];
        let own = bit(sweep.slots[rank]);
        // The frontier's bits before and after, the gaps and the bound to add, and the choice.
        let covered = (own != 0).then_some((own, 0, 0, 0, 0));
        let skip = (0, 0, 1, i64::from(ONE) - self.priced(&[spot]), 0);
        let lays = sweep.moves(rank).iter().zip(1..).map(|(&it, number)| {
            (0, sweep.reach(it), 0, -self.priced(&board.piece(spot, it.way)), number)
        });

        let room = self.memory / BYTES_PER_STATE;
        next.clear();
        next.reserve_exact(room.min(states.len() * (sweep.moves(rank).len() + 1)));
        for (before, after, gaps, bound, number) in covered.into_iter().chain([skip]).chain(lays) {
            for state in states.iter().filter(|state| state.frontier & (own | after) == before) {
                let state = State {
                    frontier: state.frontier ^ before ^ after,
                    bound: state.bound + bound,
                    gaps: state.gaps + gaps,
                    recent: state.recent.with(rank, number),
                    block: state.block,
                };
                if state.gaps as usize <= allowed && state.bound <= allowed as i64 * i64::from(ONE)
                {
                    (next.len() < room).then(|| next.push(state))?;
                }
            }
        }
        Some(())
    }

    /// Sorts `states`, and leaves the best one of each frontier, unless it is dominated near `rank`.
    fn drop_dominated(&self, states: &mut Vec<State>, rank: usize) {
        states.sort_by_key(|state| state.frontier);
        states.dedup_by(|later, first| {
            let is_same = later.frontier == first.frontier;
            if is_same && later.gaps < first.gaps {
                *first = *later;
            }
            is_same
        });
        let moves = self.sweep.moves(rank).iter();
        let reached = moves.fold(0, |all, &choice| all | self.sweep.reach(choice));
        let mut dominated = vec![false; states.len()];
        set_bits(reached).for_each(|slot| mark_dominated(states, 1 << slot, &mut dominated));
        let mut dominated = dominated.into_iter();
        states.retain(|_| dominated.next() == Some(false));
    }
}

/// Marks one of every two sorted `states` whose frontiers differ only in `cell`.
fn mark_dominated(states: &[State], cell: u64, dominated: &mut [bool]) {
    let mut twin = 0;
    for (index, state) in states.iter().enumerate().filter(|(_, it)| it.frontier & cell != 0) {
        while states[twin].frontier < state.frontier ^ cell {
            twin += 1;
        }
        // The twin has covered a cell less, so with fewer gaps it has laid as many pieces.
        let loser = if states[twin].gaps < state.gaps { index } else { twin };
        dominated[loser] |= states[twin].frontier == state.frontier ^ cell;
    }
}
