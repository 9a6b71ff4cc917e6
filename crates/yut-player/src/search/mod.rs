//! Expectimax: a throw is worth the mean, over its results, of the best plan for each.
//!
//! The net's errors differ from one position to the next, so a mean over many later positions is
//! nearer the truth than one evaluation. Two things keep the tree small. The net alone picks each
//! plan, and only that plan is followed. And in place of a depth there is an *effort*, which a throw
//! shares among its results by their chances, so likely lines are followed furthest.
//!
//! ```text
//!   throw, effort 12 ─┬─ 개, 3/8 ── best plan ── throw, effort 4.5 ─┬─ …
//!                     ├─ …
//!                     └─ 모, 1/16 ─ best plan ── evaluation, as the effort is below 1
//! ```
//!
//! The cost grows in step with the effort.

mod proof;
mod ranking;

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;
use yut_core::{Move, Phase, Pool, State, Sticks, Team, Throw};

use crate::net::{Evaluation, Net};

use proof::Prover;
pub(crate) use ranking::{Ranking, Stage};

/// The evaluations after which a search looks no further ahead, and spends pools move by move.
const MOST_EVALUATIONS: u32 = 40_000;

/// The most half-spent pools that are followed at once. It takes four throws or more to reach.
const BEAM_WIDTH: usize = 512;

/// A way to play on until a throw is due or the game is over.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Where it leads.
    pub end: State,
    /// How things stand there.
    pub evaluation: Evaluation,
}

/// The search for one game's rules, sticks and teams.
#[derive(Debug)]
pub struct Search<'a> {
    net: Net<'a>,
    sticks: Sticks,
    evaluations: u32,
}

impl<'a> Search<'a> {
    /// A search of the game that `state` is from, with the net that has these `weights`.
    pub fn new(weights: &'a [i8], state: &State, sticks: Sticks) -> Self {
        Self { net: Net::new(weights, state, sticks), sticks, evaluations: 0 }
    }

    /// The chances in `state`, where no move is due.
    pub(crate) fn before_throw(&mut self, state: &State, effort: f32) -> Evaluation {
        let state = trimmed(state);
        if Prover::new(state.turn()).wins(&state) {
            return won_by(state.turn());
        }
        let plan = self.best_plan(&state);
        self.expectimax(&plan, effort)
    }

    /// The chances at the end of `plan`, after looking ahead with `effort`.
    fn expectimax(&mut self, plan: &Plan, effort: f32) -> Evaluation {
        // The net knows least about a throw that is due while others are held.
        let extension = if plan.end.pool().is_empty() { 1.0 } else { 4.0 };
        if effort * extension < 1.0 || plan.end.phase() != Phase::Throw || self.is_spent() {
            return plan.evaluation;
        }
        let mut mean = Evaluation::default();
        for (throw, odds) in self.sticks.chances(plan.end.rules()) {
            let odds = odds as f32;
            let best = self.best_plan(&thrown(&plan.end, throw));
            // The cap ends every line, even if the sticks nearly always fall one way.
            let evaluation = self.expectimax(&best, effort * odds.min(0.5));
            mean.iter_mut().zip(evaluation).for_each(|(mean, chance)| *mean += odds * chance);
        }
        mean
    }

    /// The plan that the net likes best. If no move is due, that is to do nothing.
    pub fn best_plan(&mut self, state: &State) -> Plan {
        let team = state.turn().index();
        let mut best = Plan { end: *state, evaluation: [-1.0; _] };
        self.for_each_end(state, |search, end| {
            let evaluation = search.evaluate(&end);
            if evaluation[team] > best.evaluation[team] {
                best = Plan { end, evaluation };
            }
        });
        best
    }

    /// Visits the end of each plan, and stops at one that wins.
    ///
    /// This is a beam search over the orders of the pool's throws. Each move spends one throw, so
    /// orders that meet do so after equally many moves, and repeats are dropped a move at a time.
    fn for_each_end(&mut self, state: &State, mut visit: impl FnMut(&mut Self, State)) {
        if state.phase() != Phase::Move {
            return visit(self, *state);
        }
        // Most pools are one throw, and need no allocation.
        if state.pool().len() == 1 {
            return state.moves().for_each(|only| visit(self, played(state, only)));
        }
        let mut beam = vec![*state];
        let mut seen = HashSet::with_capacity_and_hasher(28, FxBuildHasher);
        while !beam.is_empty() {
            let mut half_spent = Vec::new();
            for next in beam.iter().flat_map(|from| from.moves().map(|legal| played(from, legal))) {
                if !seen.insert(next.canonical()) {
                    continue;
                }
                match next.phase() {
                    Phase::Move => half_spent.push(next),
                    Phase::Throw => visit(self, next),
                    Phase::Won(_) => return visit(self, next),
                }
            }
            seen.clear();
            beam = self.most_promising(half_spent);
        }
    }

    /// The net takes each state to have a throw due, which flatters all alike.
    fn most_promising(&mut self, mut states: Vec<State>) -> Vec<State> {
        let width = if self.is_spent() { 1 } else { BEAM_WIDTH };
        if states.len() > width {
            // Numbers of one sign are in the order of their bits.
            states
                .sort_by_cached_key(|state| !self.evaluate(state)[state.turn().index()].to_bits());
            states.truncate(width);
        }
        states
    }

    /// The net's evaluation, or the result if the game is over.
    fn evaluate(&mut self, state: &State) -> Evaluation {
        self.evaluations = self.evaluations.saturating_add(1);
        match state.winner() {
            Some(winner) => won_by(winner),
            None => self.net.evaluate(state),
        }
    }

    fn is_spent(&self) -> bool {
        self.evaluations >= MOST_EVALUATIONS
    }
}

fn won_by(winner: Team) -> Evaluation {
    Team::ALL.map(|team| f32::from(team == winner))
}

/// `state` without the throws that it can have no use for, which bounds every search from it.
fn trimmed(state: &State) -> State {
    /// No win needs more throws of one kind: each of four pieces, a step at a time, once round.
    const MOST_OF_A_KIND: usize = 4 * 21;
    /// No game reaches more: one throw, and one for each rival piece captured.
    const MOST_OWED: u32 = 1 + 3 * 4;

    let kept = |throw| core::iter::repeat_n(throw, state.pool().count(throw).min(MOST_OF_A_KIND));
    let pool = Throw::ALL.into_iter().flat_map(kept).collect();
    holding(state, pool, state.throws_owed().min(MOST_OWED))
}

/// `state` with other throws held and owed.
fn holding(state: &State, pool: Pool, throws_owed: u32) -> State {
    State::mid_turn(state.rules(), state.position(), state.turn(), pool, throws_owed)
        .expect("a state stays valid with fewer throws")
}

/// `state` after one of the throws that its rules have, when one is due.
#[inline]
pub fn thrown(state: &State, throw: Throw) -> State {
    let mut next = *state;
    next.throw(throw).expect("the throw is due, and the rules have it");
    next
}

/// `state` after one of the moves that it lists.
#[inline]
pub fn played(state: &State, legal: Move) -> State {
    let mut next = *state;
    next.play(legal).expect("a state lists only legal moves");
    next
}
