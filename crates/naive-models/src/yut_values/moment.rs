//! One moment of a turn, and what can follow it.

use yut_core::{Phase, Position, State, Sticks, Throw};

/// A state as the team to act sees it: its position, pool and throws owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Moment(pub(super) Position, [u8; 6], u8);

impl Moment {
    pub(super) fn of(state: &State) -> Self {
        let pool = Throw::ALL.map(|throw| state.pool().count(throw) as u8);
        Self(state.position().rotated(state.turn()).canonical(), pool, state.throws_owed() as u8)
    }
}

/// The state after each throw, in the order of `Sticks::chances`, or after each move.
pub(super) fn next_states(state: &State) -> impl Iterator<Item = State> {
    let throws = Sticks::FAIR.chances(state.rules()).filter(|_| state.phase() == Phase::Throw);
    let after_throws = throws.map(|(throw, _)| {
        let mut next = *state;
        next.throw(throw).unwrap();
        next
    });
    after_throws.chain(state.moves().map(|legal| {
        let mut next = *state;
        next.play(legal).unwrap();
        next
    }))
}

/// Whether the forward throws in the pool can take all the team's pieces off the board.
pub(super) fn can_finish(state: &State) -> bool {
    fn search(position: Position, throws: &[Throw], state: &State) -> bool {
        let mut firsts = (0..throws.len()).filter(|&i| i == 0 || throws[i] != throws[i - 1]);
        position.has_finished(state.turn())
            || firsts.any(|i| {
                let rest = [&throws[..i], &throws[i + 1..]].concat();
                position.moves(state.turn(), throws[i], state.rules()).any(|legal| {
                    let mut next = position;
                    next.play(legal, state.rules()).unwrap();
                    search(next, &rest, state)
                })
            })
    }
    let forward: Vec<_> = state.pool().iter().filter(|&throw| throw != Throw::BackDo).collect();
    search(state.position(), &forward, state)
}
