//! Proving that a team wins within its turn, however the sticks fall.
//!
//! This is a depth-first AND/OR search with a transposition table: some move must win, and every
//! throw must. One more throw in a pool never hurts, since a win need not spend it. So a pool that
//! wins by itself wins whatever is thrown, and a pooled 윷 or 모, which only adds to the pool, need
//! not be tried.
//!
//! Most turns are ruled out at once, by a count of the steps that the team lacks.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use yut_core::{Finishing, Phase, Place, Position, State, Team, Throw, Throws};

use super::{holding, played, thrown};

/// The limit on one turn's search. This many just fit in a table of 2²⁰ places.
const MOST_STATES: u32 = 900_000;

/// All that differs within one turn: the position, the pool and the throws owed.
type Key = (Position, [u8; Throw::ALL.len()], u8);

fn key(state: &State) -> Key {
    let pool = Throw::ALL.map(|throw| state.pool().count(throw) as u8);
    (state.position().canonical(), pool, state.throws_owed() as u8)
}

/// What has been proved and disproved about one team's turn.
pub(super) struct Prover {
    team: Team,
    known: HashMap<Key, bool, FxBuildHasher>,
    states_left: u32,
}

impl Prover {
    pub(super) fn new(team: Team) -> Self {
        Self { team, known: HashMap::default(), states_left: MOST_STATES }
    }

    /// Whether the team is proved to win from `state`, which has been [trimmed](super::trimmed).
    pub(super) fn wins(&mut self, state: &State) -> bool {
        if state.turn() != self.team || state.winner().is_some() {
            return state.winner() == Some(self.team);
        }
        if is_out_of_reach(state) {
            return false;
        }
        let key = key(state);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        if self.states_left == 0 {
            return false;
        }
        self.states_left -= 1;
        let wins = match state.phase() {
            Phase::Move => state.moves().any(|legal| self.wins(&played(state, legal))),
            _ => self.wins(&holding(state, state.pool(), 0)) || self.every_throw_wins(state),
        };
        self.known.insert(key, wins);
        wins
    }

    fn every_throw_wins(&mut self, state: &State) -> bool {
        let rules = state.rules();
        let matters = |&throw: &Throw| {
            let only_adds = rules.throws == Throws::Pooled && throw.earns_throw(false);
            rules.allow(throw).is_ok() && !only_adds
        };
        let worst_first = [Throw::Nak, Throw::BackDo].into_iter().chain(Throw::FORWARD);
        worst_first.filter(matters).all(|throw| self.wins(&thrown(state, throw)))
    }
}

/// Whether the team is plainly short of throws, if the sticks do their worst from now on.
fn is_out_of_reach(state: &State) -> bool {
    let position = state.position();
    let pool = state.pool();
    let ours = position.places(state.turn());
    let passing = usize::from(state.rules().finishing == Finishing::PassHome);
    if pool.contains(Throw::BackDo) {
        // A piece can back onto home, but needs a forward throw to enter and another to pass.
        let waiting = ours.filter(|&place| place == Place::Waiting).count();
        return pool.len() - pool.count(Throw::BackDo) < waiting + passing;
    }
    let rivals = position.pieces().filter(|(piece, _)| piece.team() != state.turn());
    let taken = rivals.flat_map(|(_, place)| place.station());
    let captures =
        taken.fold(0_u32, |bits, station| bits | 1 << station.index()).count_ones() as usize;
    // Each throw to come may be 도, and a held 윷 or 모 may have yet to earn its own.
    let to_come = state.throws_owed() as usize + captures + 1;
    let held: usize = pool.iter().map(|throw| throw.steps() as usize).sum();
    let furthest = ours.map(|place| usize::from(place.steps_left())).max().unwrap_or(0);
    held + to_come + 1 < furthest + passing
}
