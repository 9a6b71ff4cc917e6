//! A win that is certain within the turn is never missed.

use std::iter::repeat_n;

use proptest::prelude::*;
use yut_core::{Nak, Phase, Position, Rules, State, Sticks, Team, Throw, Throws, strategies};
use yut_player::{Level, Player};

use crate::common::{holding, played, seeded};

/// Whether `level` wins within the turn, for every fall of the sticks.
fn always_wins(level: Level, state: State) -> bool {
    wins(state, 2, &|state| Vec::from_iter(Player::new(level, Sticks::FAIR).choose(state)))
}

/// Whether one of the `moves` always wins for the first team. Lines with more than `long_throws`
/// pooled 윷s and 모s to come are not looked at.
fn wins(state: State, long_throws: u32, moves: &dyn Fn(State) -> Vec<yut_core::Move>) -> bool {
    match state.phase() {
        _ if state.turn() != Team::First => false,
        Phase::Won(_) => true,
        Phase::Move => moves(state).into_iter().any(|m| wins(played(state, m), long_throws, moves)),
        Phase::Throw => Sticks::FAIR.chances(state.rules()).all(|(throw, _)| {
            let mut next = state;
            next.throw(throw).unwrap();
            let is_long = state.rules().throws == Throws::Pooled && throw.earns_throw(false);
            long_throws.checked_sub(is_long.into()).is_none_or(|left| wins(next, left, moves))
        }),
    }
}

#[test]
fn a_win_that_greedy_misses() {
    let state =
        holding(Rules::FAMILY, "A 방, B 앞밭, C waiting, a 개, b 개, c waiting", "yut mo geol");
    assert!(Level::ALL.into_iter().all(|level| always_wins(level, state)));
    assert_eq!(Player::default().chances(state)[Team::First], 1.0);
}

#[test]
fn a_capture_makes_a_win_certain_unless_the_throw_can_fail() {
    let no_back_do = Rules { back_do: false, ..Rules::FAMILY };
    let with_nak = Rules { nak: Some(Nak::new(0.01).unwrap()), ..no_back_do };
    let chances = [no_back_do, Rules::FAMILY, with_nak].map(|rules| {
        Player::default().rank(holding(rules, "A 사려, a 날밭", "gae"))[0].chance == 1.0
    });
    assert_eq!(chances, [true, false, false]);
}

#[test]
fn a_win_that_needs_a_capture_is_seen_beside_one_that_does_not() {
    let rules = Rules { throws: Throws::Pooled, ..Rules::STATEMENT };
    let position = "A 찌윷, B 찌도, C 날도, D 뒷도, a 뒷밭, b 윷, c 날윷, d 걸, W 날걸, X 찌개, \
                    Y waiting, Z waiting";
    let ranked = Player::default().rank(holding(rules, position, "do gae gae geol yut yut"));
    let joining = ranked.iter().find(|choice| choice.outcome.played().to_string() == "A gae");
    assert_eq!(joining.unwrap().chance, 1.0);
}

#[test]
fn huge_pools_are_spent() {
    let with = |throws: &[(Throw, usize)]| {
        let pool = throws.iter().flat_map(|&(throw, count)| repeat_n(throw, count)).collect();
        State::mid_turn(Rules::FAMILY, Position::START, Team::First, pool, 0).unwrap()
    };
    let enough = [
        with(&[(Throw::Mo, 7)]),
        with(&[(Throw::Yut, 100_000), (Throw::Mo, 100_000), (Throw::BackDo, 1)]),
        with(&[(Throw::Do, 15)]),
        with(&[(Throw::Geol, 5), (Throw::BackDo, 1000)]),
    ];
    for state in enough {
        assert!(always_wins(Level::Beginner, state), "{state:?}");
    }
    for state in [with(&[(Throw::Do, 14)]), with(&[(Throw::Geol, 4), (Throw::BackDo, 1000)])] {
        assert!(Player::default().rank(state)[0].chance < 1.0, "{state:?}");
    }
}

/// The first team near the end, as a win in one turn needs, with a few throws.
fn late_states() -> impl Strategy<Value = State> {
    let throws = prop::collection::vec(prop::sample::select(&Throw::ALL), 1..=4);
    let setting =
        strategies::rules().prop_flat_map(|rules| (Just(rules), strategies::positions(rules)));
    (setting, throws).prop_filter_map("no move is due", |((rules, position), mut throws)| {
        throws.retain(|&throw| rules.back_do || throw != Throw::BackDo);
        throws.truncate(if rules.throws == Throws::Pooled { 4 } else { 1 });
        let state = State::mid_turn(rules, position, Team::First, throws.into_iter().collect(), 0);
        state.ok().filter(|state| state.phase() == Phase::Move)
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_certain_moves_are_those_that_trying_everything_finds(state in late_states()) {
        let mut any_is_certain = false;
        for choice in Player::new(Level::Strong, Sticks::FAIR).rank(state) {
            let next = played(state, choice.outcome.played());
            let is_certain = wins(next, 1, &|state| state.moves().collect());
            prop_assert_eq!(choice.chance == 1.0, is_certain, "{}", choice);
            any_is_certain |= is_certain;
        }
        prop_assert!(!any_is_certain || always_wins(Level::Beginner, state));
    }
}
