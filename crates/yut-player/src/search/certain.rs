//! Whether a team wins within its turn, however the sticks fall. This is proved, not guessed.
//!
//! Some move must win, and every throw must. One more throw in a pool never hurts, since a win
//! need not spend it. So a pool that wins by itself wins whatever is thrown, and a pooled 윷 or 모,
//! which only adds to the pool, need not be tried.
//!
//! Most wins need few of the throws that captures earn, and allowing only a few rules out most
//! lines at once. So every move is tried with none of them, then with one, and so on.

use alloc::vec::Vec;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use yut_core::{Move, Phase, Position, State, Team, Throw, Throws};

use super::bounds::{holding, is_out_of_reach};
use super::finish::Finisher;
use super::{played, thrown};

/// The limit on the search for a win that needs a back-do, or a throw that a capture earns.
/// This many just fit in a table of 2²⁰ places.
const MOST_STATES: u32 = 900_000;
/// Once one win is in hand, it matters less which other moves win too.
const MOST_STATES_AFTER_A_WIN: u32 = 30_000;

/// An allowance of further throws that never runs out.
const ANY: u8 = u8::MAX;

/// All that differs within one turn's search: position, pool, throws owed and throws allowed.
type Key = (Position, [u8; Throw::ALL.len()], u8, u8);

fn key(state: &State, allowed: u8) -> Key {
    let pool = Throw::ALL.map(|throw| state.pool().count(throw) as u8);
    (state.position().canonical(), pool, state.throws_owed() as u8, allowed)
}

/// The legal moves that are sure to win within the turn.
pub(super) fn certain_moves(state: &State) -> Vec<Move> {
    let mut proofs = Proofs::new(state);
    let mut certain = Vec::new();
    for &allowed in allowances(state) {
        for legal in state.moves() {
            if !certain.contains(&legal) && proofs.wins(&played(state, legal), allowed) {
                certain.push(legal);
                proofs.states_left = proofs.states_left.min(MOST_STATES_AFTER_A_WIN);
            }
        }
    }
    certain
}

/// Whether the team to act is sure to win within its turn.
pub(super) fn is_certain(state: &State) -> bool {
    let mut proofs = Proofs::new(state);
    allowances(state).iter().any(|&allowed| proofs.wins(state, allowed))
}

/// The further throws that each round of the search may use.
fn allowances(state: &State) -> &'static [u8] {
    match state.rules().nak {
        _ if is_out_of_reach(state) => &[],
        Some(_) => &[0],
        None => &[0, 1, 2, 3, 4, ANY],
    }
}

/// What has been proved and disproved about one team's turn.
struct Proofs {
    team: Team,
    finisher: Finisher,
    known: HashMap<Key, bool, FxBuildHasher>,
    states_left: u32,
}

impl Proofs {
    fn new(state: &State) -> Self {
        let mut finisher = Finisher::default();
        let has_a_win = !is_out_of_reach(state) && finisher.can_finish(state, 0);
        let states_left = if has_a_win { MOST_STATES_AFTER_A_WIN } else { MOST_STATES };
        Self { team: state.turn(), finisher, known: HashMap::default(), states_left }
    }

    /// Whether the team is sure to win from `state`, using at most `allowed` more throws.
    fn wins(&mut self, state: &State, allowed: u8) -> bool {
        if state.turn() != self.team || state.winner().is_some() {
            return state.winner() == Some(self.team);
        }
        if is_out_of_reach(state) {
            return false;
        }
        let key = key(state, allowed);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        if self.finisher.can_finish(state, 0) {
            return true;
        }
        // Each throw to come may be 도.
        let can_back = state.pool().contains(Throw::BackDo);
        if self.states_left == 0 || !(can_back || self.finisher.can_finish(state, allowed.into())) {
            return false;
        }
        self.states_left -= 1;
        let wins = match state.phase() {
            Phase::Move => state.moves().any(|legal| self.wins(&played(state, legal), allowed)),
            _ => self.every_throw_wins(state, allowed),
        };
        self.known.insert(key, wins);
        wins
    }

    fn every_throw_wins(&mut self, state: &State, allowed: u8) -> bool {
        let rules = state.rules();
        if self.wins(&holding(state, state.pool(), 0), allowed) {
            return true;
        }
        let matters = |&throw: &Throw| match throw {
            Throw::BackDo => rules.back_do,
            Throw::Yut | Throw::Mo => rules.throws == Throws::AsThrown,
            _ => true,
        };
        let left = if allowed == ANY { ANY } else { allowed.saturating_sub(1) };
        let mut throws = [Throw::BackDo].into_iter().chain(Throw::FORWARD).filter(matters);
        allowed > 0 && throws.all(|throw| self.wins(&thrown(state, throw), left))
    }
}
