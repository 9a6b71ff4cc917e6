//! Whether a team wins within its turn, however the sticks fall. This is proved, not guessed.
//!
//! Some move must win, and every throw must. One more throw in a pool never hurts, since a win
//! need not spend it. So a pool that wins by itself wins whatever is thrown, and a pooled 윷 or 모,
//! which only adds to the pool, need not be tried.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use yut_core::{Finishing, Phase, Place, Pool, State, Throw, Throws};

use super::finish::Finisher;
use super::{played, thrown};

/// No win needs more throws of one kind: each of four pieces, a step at a time, once round.
const MOST_OF_A_KIND: usize = 4 * 21;
/// No game reaches more: one throw, and one for each rival piece captured.
const MOST_OWED: u32 = 1 + 3 * 4;

/// The limit on the search for a win that needs a back-do, or a throw that a capture earns.
const MOST_STATES: u32 = 1_000_000;

/// `state` without the throws that it can have no use for, which bounds every search from it.
pub(super) fn trimmed(state: &State) -> State {
    if state.pool().len() <= MOST_OF_A_KIND && state.throws_owed() <= MOST_OWED {
        return *state;
    }
    let kept = |throw| core::iter::repeat_n(throw, state.pool().count(throw).min(MOST_OF_A_KIND));
    let pool = Throw::ALL.into_iter().flat_map(kept).collect();
    holding(state, pool, state.throws_owed().min(MOST_OWED))
}

fn holding(state: &State, pool: Pool, throws_owed: u32) -> State {
    State::mid_turn(state.rules(), state.position(), state.turn(), pool, throws_owed)
        .expect("a state stays valid with fewer throws")
}

/// What has been proved and disproved about one team's turn.
pub(super) struct Proofs {
    finisher: Finisher,
    known: HashMap<State, bool, FxBuildHasher>,
    states_left: u32,
}

impl Proofs {
    pub(super) fn new(state: &State) -> Self {
        let mut finisher = Finisher::default();
        // Once one win is in hand, it matters little which other moves win too.
        let has_a_win = !is_out_of_reach(state) && finisher.can_finish(state);
        let states_left = if has_a_win { MOST_STATES / 100 } else { MOST_STATES };
        Self { finisher, known: HashMap::default(), states_left }
    }

    /// Whether the team to act in `before` is sure to win within that turn, once it is at `after`.
    pub(super) fn wins(&mut self, before: &State, after: &State) -> bool {
        let goes_on = after.turn() == before.turn() && after.winner().is_none();
        (goes_on && !is_out_of_reach(after) && self.finisher.can_finish(after))
            || self.search(before, after)
    }

    fn search(&mut self, before: &State, after: &State) -> bool {
        if after.turn() != before.turn() || after.winner().is_some() {
            return after.winner() == Some(before.turn());
        }
        if is_out_of_reach(after) {
            return false;
        }
        let state = after.canonical();
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let Some(states_left) = self.states_left.checked_sub(1) else { return false };
        self.states_left = states_left;
        let wins = match state.phase() {
            Phase::Move => state.moves().any(|legal| self.search(&state, &played(&state, legal))),
            _ => self.every_throw_wins(&state),
        };
        self.known.insert(state, wins);
        wins
    }

    fn every_throw_wins(&mut self, state: &State) -> bool {
        let rules = state.rules();
        if self.search(state, &holding(state, state.pool(), 0)) {
            return true;
        }
        let matters = |&throw: &Throw| match throw {
            Throw::BackDo => rules.back_do,
            Throw::Yut | Throw::Mo => rules.throws == Throws::AsThrown,
            _ => true,
        };
        let mut throws = [Throw::BackDo].into_iter().chain(Throw::FORWARD).filter(matters);
        rules.nak.is_none() && throws.all(|throw| self.search(state, &thrown(state, throw)))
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
