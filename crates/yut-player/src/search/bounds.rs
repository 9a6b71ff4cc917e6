//! Bounds on a turn: the throws that it can have a use for, and the fewest that a win needs.

use yut_core::{Finishing, Place, Pool, State, Throw};

/// No win needs more throws of one kind: each of four pieces, a step at a time, once round.
const MOST_OF_A_KIND: usize = 4 * 21;
/// No game reaches more: one throw, and one for each rival piece captured.
const MOST_OWED: u32 = 1 + 3 * 4;

/// `state` without the throws that it can have no use for, which bounds every search from it.
pub(super) fn trimmed(state: &State) -> State {
    if state.pool().len() <= MOST_OF_A_KIND && state.throws_owed() <= MOST_OWED {
        return *state;
    }
    let kept = |throw| core::iter::repeat_n(throw, state.pool().count(throw).min(MOST_OF_A_KIND));
    let pool = Throw::ALL.into_iter().flat_map(kept).collect();
    holding(state, pool, state.throws_owed().min(MOST_OWED))
}

/// `state` with other throws held and owed.
pub(super) fn holding(state: &State, pool: Pool, throws_owed: u32) -> State {
    State::mid_turn(state.rules(), state.position(), state.turn(), pool, throws_owed)
        .expect("a state stays valid with fewer throws")
}

/// Whether the team is plainly short of throws, if the sticks do their worst from now on.
pub(super) fn is_out_of_reach(state: &State) -> bool {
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
