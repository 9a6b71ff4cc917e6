//! The strategies keep their bounds, reach the rare rules and shrink well.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};
use yut_core::strategies::{games, positions, replays, rules};
use yut_core::{Outcome, Place, Replay, Rules, Station};

use crate::common::seeded;

/// The value that a test which fails on `is_faulty` reports.
fn smallest<T: Debug>(values: impl Strategy<Value = T>, is_faulty: impl Fn(&T) -> bool) -> T {
    let config = ProptestConfig { max_shrink_iters: 100_000, ..seeded(1000) };
    let verdict = TestRunner::new(config).run(&values, |value| {
        prop_assert!(!is_faulty(&value));
        Ok(())
    });
    match verdict {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("no fault was found: {other:?}"),
    }
}

fn shows(replay: &Replay, rule: fn(Outcome) -> bool) -> bool {
    replay.steps().any(|(outcome, _)| rule(outcome))
}

fn captures_on_home(outcome: Outcome) -> bool {
    outcome.to() == Station::HOME.into() && !outcome.captured().is_empty()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn long_lists_never_run_out_of_moves(
        replay in rules().prop_flat_map(|rules| replays(rules, 400..=400)),
    ) {
        prop_assert_eq!(replay.moves().len(), 400);
    }
}

#[test]
fn lists_often_reach_the_rare_rules() {
    let mut runner = TestRunner::new(seeded(0));
    let strategy = replays(Rules::STATEMENT, 1..=100);
    let lists: Vec<_> =
        (0..200).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect();
    let rare_rules: [fn(Outcome) -> bool; 5] = [
        captures_on_home,
        |outcome| outcome.finished().len() > 1,
        |outcome| outcome.captured().len() > 1,
        |outcome| outcome.from() == Station::Dwitbat.into(),
        |outcome| outcome.path().any(|station| station == Station::Sokmo),
    ];
    let counts = rare_rules.map(|rule| lists.iter().filter(|list| shows(list, rule)).count());
    assert!(counts.iter().all(|&count| count >= 40), "{counts:?}");
}

#[test]
fn lists_shrink_to_the_fewest_moves() {
    let shrunk = |fewest, rule| {
        let replay =
            smallest(replays(Rules::STATEMENT, fewest..=100), |replay| shows(replay, rule));
        replay.moves().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(shrunk(1, |outcome| outcome.to() == Station::Apbat.into()), ["A mo"]);
    assert_eq!(shrunk(1, |outcome| !outcome.captured().is_empty()), ["A do", "a do"]);
    assert_eq!(shrunk(1, |outcome| outcome.from() == Station::Bang.into()).len(), 3);
    assert_eq!(shrunk(5, |_| true), ["A do"; 5]);
    assert!(shrunk(1, captures_on_home).len() <= 8);
}

#[test]
fn games_positions_and_rules_shrink() {
    let captures = |outcome: Outcome| !outcome.captured().is_empty();
    let game = smallest(games(Rules::FAMILY, 0..=200), |game| {
        game.steps().any(|step| step.outcome.is_some_and(captures))
    });
    assert_eq!((game.history().len(), game.position().pieces().count()), (4, 2));

    let position = smallest(positions(Rules::FAMILY), |at| at.pieces_at(Station::Bang).len() > 1);
    let places: Vec<_> = position.pieces().map(|(_, place)| place).collect();
    assert_eq!(places.len(), 4);
    assert_eq!(places.iter().filter(|&&place| place == Place::Waiting).count(), 2);

    assert_eq!(
        smallest(rules(), |rules| rules.back_do),
        Rules { back_do: true, ..Rules::STATEMENT }
    );
}
