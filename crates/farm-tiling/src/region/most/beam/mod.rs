//! A sweep that may skip cells. It keeps for each frontier the fewest gaps that reach it.
//!
//! Gaps allow far more frontiers than a count meets, but most are not worth keeping. One is
//! *hopeless* if its [outlook] is no better than the cover at hand. One is *beaten* if a twin that
//! lacks some of its cells has fewer gaps:
//!
//! ```text
//! .      |
//! |      |      The right one has laid as many pieces,
//! |      |      and leaves more room.
//! |
//! ```
//!
//! If there are still too many, only those with the best outlook go on. That proves nothing, but it mostly
//! finds the best cover, which makes far more frontiers hopeless the next time.

mod outlook;
mod past;

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::outlook::{Cost, Outlook};
use self::past::{Choices, Past, STRETCH};
use super::obstacles::Obstacles;
use super::straight::prices::Prices;
use crate::bits::set_bits;
use crate::region::board::{Board, Spot, Way};
use crate::region::sweep::{Limits, Sweep, bit};

/// A state, the one before it, the room to sort it, and its past.
const BYTES_PER_STATE: usize = 4 * size_of::<State>();
const STEPS_PER_STATE: u64 = 3;
/// A sweep is given up when its present size would use so many times the steps that are left.
const OVERDRAFT: u64 = 4;

#[derive(Clone, Copy, Default)]
struct State {
    frontier: u64,
    cost: Cost,
    recent: Choices,
    /// The index of the choices before those.
    past: u32,
}

pub(super) struct Outcome {
    /// The best cover that was met, if one has no more gaps than allowed.
    pub(super) pieces: Option<Vec<(Spot, Way)>>,
    /// Whether no state was dropped for want of width, so that there is no better cover.
    pub(super) is_proof: bool,
}

pub(super) struct Beam<'a> {
    board: &'a Board,
    sweep: &'a Sweep,
    outlook: Outlook<'a>,
}

impl<'a> Beam<'a> {
    pub(super) fn new(
        board: &'a Board,
        sweep: &'a Sweep,
        obstacles: &Obstacles,
        prices: Option<&'a Prices>,
    ) -> Self {
        Self { board, sweep, outlook: Outlook::new(&sweep.spots, obstacles, prices) }
    }

    /// Keeps up to `width` states that can end with `allowed` gaps. `None` past the `limits`.
    pub(super) fn run(&self, allowed: usize, width: usize, limits: &mut Limits) -> Option<Outcome> {
        let cells = self.sweep.len();
        let room = limits.memory / BYTES_PER_STATE;
        let mut states = vec![State::default()];
        let mut before = Vec::new();
        let mut pasts = vec![None];
        let mut is_proof = true;
        for rank in 0..cells {
            mem::swap(&mut states, &mut before);
            states.clear();
            states.reserve_exact(room.min(before.len() * (self.sweep.moves(rank).len() + 1)));
            states.extend(self.successors(&before, rank, allowed).take(room));
            let steps = STEPS_PER_STATE * (states.len() as u64 + 1);
            limits.steps = limits.steps.checked_sub(steps)?;
            if states.len() == room || steps * (cells - rank) as u64 / OVERDRAFT > limits.steps {
                return None;
            }

            self.keep_the_best(&mut states, rank);
            if states.len() > width {
                is_proof = false;
                states.select_nth_unstable_by_key(width, |it| (it.cost.loss, it.frontier));
                states.truncate(width);
                states.sort_unstable_by_key(|state| state.frontier);
            }
            if (rank + 1) % STRETCH == 0 || rank + 1 == cells {
                pasts = Vec::from_iter(states.iter_mut().zip(0..).map(|(state, index)| {
                    let earlier = pasts[mem::replace(&mut state.past, index) as usize].clone();
                    Some(Rc::new(Past { choices: mem::take(&mut state.recent), earlier }))
                }));
            }
        }
        Some(Outcome { pieces: pasts.pop().flatten().map(|it| it.pieces(self.sweep)), is_proof })
    }

    /// All that `states` lead to at `rank` and is not hopeless, in a few sorted runs.
    fn successors(
        &self,
        states: &[State],
        rank: usize,
        allowed: usize,
    ) -> impl Iterator<Item = State> {
        let Self { board, sweep, outlook } = self;
        let spot = sweep.spots[rank];
        let own = bit(sweep.slots[rank]);
        let pass = (own != 0).then_some((own, 0, Cost::default(), 0));
        let skip = (0, 0, outlook.cost(&[spot], 1), 0);
        let lays = (sweep.moves(rank).iter().zip(1..)).map(move |(&it, number)| {
            (0, sweep.reach(it), outlook.cost(&board.piece(spot, it.way), 0), number)
        });
        let most = outlook.most(rank, allowed);
        let all = pass.into_iter().chain([skip]).chain(lays);
        all.flat_map(move |(before, after, cost, number)| {
            let fitting = states.iter().filter(move |it| it.frontier & (own | after) == before);
            fitting.filter_map(move |&(mut state)| {
                state.frontier ^= before ^ after;
                state.cost = state.cost + cost;
                state.recent[rank % STRETCH] = number;
                state.cost.is_within(most).then_some(state)
            })
        })
    }

    /// Sorts `states`, and leaves one for each frontier, unless it is beaten near `rank`.
    fn keep_the_best(&self, states: &mut Vec<State>, rank: usize) {
        states.sort_by_key(|state| state.frontier);
        states.dedup_by(|later, first| {
            let is_same = later.frontier == first.frontier;
            if is_same && later.cost.gaps < first.cost.gaps {
                *first = *later;
            }
            is_same
        });
        let pairs = self.sweep.moves(rank).iter().map(|&choice| self.sweep.reach(choice));
        let singles = set_bits(pairs.clone().fold(0, |all, pair| all | pair)).map(|slot| 1 << slot);
        singles.chain(pairs).for_each(|cells| drop_beaten(states, cells));
    }
}

/// Drops the sorted `states` that have `cells`, and more gaps than their twins without them. Gaps
/// and covered cells agree modulo 3, so such a twin has laid at least as many pieces.
fn drop_beaten(states: &mut Vec<State>, cells: u64) {
    let mut kept = 0;
    let mut twin = 0;
    for index in 0..states.len() {
        let State { frontier, cost, .. } = states[index];
        if frontier & cells == cells {
            while states[twin].frontier < frontier ^ cells && twin < kept {
                twin += 1;
            }
            if states[twin].frontier == frontier ^ cells && states[twin].cost.gaps < cost.gaps {
                continue;
            }
        }
        states[kept] = states[index];
        kept += 1;
    }
    states.truncate(kept);
}
