//! Looking ahead: the mean over the throws of the best plan for each.
//!
//! The net's errors differ from one position to the next, so a mean over many later positions is
//! nearer the truth than one guess. The *effort* given to a throw is shared among its results by
//! their chances, so likely lines are followed furthest. Within the tree the net alone picks each
//! plan, and only that plan is followed.

mod bounds;
mod certain;
mod finish;
mod plan;
mod rank;

use yut_core::{Move, Phase, State, Sticks, Team, Throw};

use crate::net::{Net, Shares};

use bounds::trimmed;
use certain::is_certain;
pub use plan::Plan;
pub(crate) use rank::{Ranking, Stage};

/// The guesses after which a search looks no further ahead, and spends pools move by move.
const MOST_GUESSES: u32 = 40_000;

/// The search for one game's rules, sticks and teams.
#[derive(Debug)]
pub struct Search<'a> {
    net: Net<'a>,
    sticks: Sticks,
    guesses: u32,
}

impl<'a> Search<'a> {
    /// A search of the game that `state` is from, with the net that has these `weights`.
    pub fn new(weights: &'a [i8], state: &State, sticks: Sticks) -> Self {
        Self { net: Net::new(weights, state, sticks), sticks, guesses: 0 }
    }

    /// The chances in `state`, where no move is due.
    pub(crate) fn chances(&mut self, state: &State, effort: f32) -> Shares {
        let state = trimmed(state);
        if state.winner().is_none() && is_certain(&state) {
            return won_by(state.turn());
        }
        let plan = self.best_plan(&state);
        self.look_ahead(&plan, effort)
    }

    /// The chances at the end of `plan`, after looking ahead with `effort`.
    fn look_ahead(&mut self, plan: &Plan, effort: f32) -> Shares {
        // The net knows least about a throw that is due while others are held.
        let doubt = if plan.end.pool().is_empty() { 1.0 } else { 4.0 };
        if effort * doubt < 1.0 || plan.end.phase() != Phase::Throw || self.is_spent() {
            return plan.shares;
        }
        let mut mean = Shares::default();
        for (throw, chance) in self.sticks.chances(plan.end.rules()) {
            let chance = chance as f32;
            let best = self.best_plan(&thrown(&plan.end, throw));
            // The cap ends every line, even if the sticks nearly always fall one way.
            let shares = self.look_ahead(&best, effort * chance.min(0.5));
            mean.iter_mut().zip(shares).for_each(|(mean, share)| *mean += chance * share);
        }
        mean
    }

    /// The net's guess, or the result if the game is over.
    fn guess(&mut self, state: &State) -> Shares {
        self.guesses = self.guesses.saturating_add(1);
        match state.winner() {
            Some(winner) => won_by(winner),
            None => self.net.guess(state),
        }
    }

    fn is_spent(&self) -> bool {
        self.guesses >= MOST_GUESSES
    }
}

fn won_by(winner: Team) -> Shares {
    Team::ALL.map(|team| f32::from(team == winner))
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
