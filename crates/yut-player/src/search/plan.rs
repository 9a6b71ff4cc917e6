//! Spending a pool: every order of its throws, up to the next throw of the sticks.
//!
//! Each move spends one throw, so orders that meet do so after equally many moves, and the search
//! goes a move at a time with the repeats dropped.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;
use yut_core::{Phase, State};

use super::{Search, played};
use crate::net::Shares;

/// The most half-spent pools that are followed at once. It takes four throws or more to reach.
const WIDTH: usize = 512;

/// A way to play on until a throw is due or the game is over.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Where it leads.
    pub end: State,
    /// The chances there.
    pub shares: Shares,
}

impl Search<'_> {
    /// The plan that the net likes best. If no move is due, that is to do nothing.
    pub fn best_plan(&mut self, state: &State) -> Plan {
        let team = state.turn().index();
        let mut best = Plan { end: *state, shares: [-1.0; 4] };
        self.for_each_end(state, |search, end| {
            let shares = search.guess(&end);
            if shares[team] > best.shares[team] {
                best = Plan { end, shares };
            }
        });
        best
    }

    /// Visits the end of each plan, and stops at one that wins.
    pub(super) fn for_each_end(&mut self, state: &State, mut visit: impl FnMut(&mut Self, State)) {
        if state.phase() != Phase::Move {
            return visit(self, *state);
        }
        if state.pool().len() == 1 {
            return state.moves().for_each(|only| visit(self, played(state, only)));
        }
        let mut open = vec![*state];
        let mut seen = HashSet::with_capacity_and_hasher(28, FxBuildHasher);
        while !open.is_empty() {
            let mut still_open = Vec::new();
            for next in open.iter().flat_map(|from| from.moves().map(|legal| played(from, legal))) {
                if !seen.insert(next.canonical()) {
                    continue;
                }
                match next.phase() {
                    Phase::Move => still_open.push(next),
                    Phase::Throw => visit(self, next),
                    Phase::Won(_) => return visit(self, next),
                }
            }
            seen.clear();
            open = self.most_promising(still_open);
        }
    }

    /// The net takes each state to have a throw due, which flatters all alike.
    fn most_promising(&mut self, mut states: Vec<State>) -> Vec<State> {
        let width = if self.is_spent() { 1 } else { WIDTH };
        if states.len() > width {
            // Numbers of one sign are in the order of their bits.
            states.sort_by_cached_key(|state| !self.guess(state)[state.turn().index()].to_bits());
            states.truncate(width);
        }
        states
    }
}
