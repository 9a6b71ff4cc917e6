//! The strategies keep their bounds, reach the rare rules, and shrink.

use linkpop_engine::strategies::{boards, games, positions};
use linkpop_engine::{Action, Mode};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};

use crate::boards::config;

fn sample<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::new(config(0));
    (0..300).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn smallest<S: Strategy>(strategy: S, has_fault: impl Fn(&S::Value) -> bool) -> S::Value {
    let result = TestRunner::new(config(300)).run(&strategy, |value| {
        prop_assert!(!has_fault(&value));
        Ok(())
    });
    let Err(TestError::Fail(_, value)) = result else { panic!("no value had the fault") };
    value
}

#[test]
fn boards_are_the_judges_input() {
    for board in sample(boards(2..=3, 5..=7)) {
        assert!((2..=3).contains(&board.size().rows()) && (5..=7).contains(&board.size().cols()));
        assert!(board.to_string().lines().flat_map(str::chars).all(|c| c.is_ascii_uppercase()));
    }
}

#[test]
fn positions_have_gaps_walls_and_every_mode() {
    let positions = sample(positions(3..=6, 3..=6));
    for glyph in ['.', '#', 'z', '9'] {
        assert!(positions.iter().any(|board| board.to_string().contains(glyph)), "{glyph}");
    }
    for mode in Mode::ALL {
        assert!(positions.iter().any(|board| board.mode() == Some(mode)), "{mode}");
    }
}

#[test]
fn a_seed_gives_the_same_boards_on_any_machine() {
    let sizes = sample(boards(1..=30, 1..=30)).into_iter().take(4).map(|board| board.size());
    let text = format!("{:?}", sample(positions(2..=3, 2..=9))[0]);
    insta::assert_snapshot!(sizes.fold(text, |text, size| format!("{text}\n{size}")));
}

#[test]
fn shrinking_stops_at_the_bounds() {
    let board = smallest(boards(2..=30, 3..=30), |_| true);
    assert_eq!(format!("{board:#}"), "AS AS AS\nAS AS AS");
}

#[test]
fn a_fault_in_movement_shrinks_to_three_cells() {
    let moves = |board: &linkpop_engine::Board| board.trace().any(|step| !step.rounds.is_empty());
    assert_eq!(smallest(boards(1..=12, 1..=12), moves).size().area(), 3);
}

#[test]
fn a_fault_in_an_undone_reshuffle_shrinks_to_that_step() {
    let game = smallest(games(1..=5, 1..=5), |game| game.undone().contains(&Action::Reshuffle));
    assert_eq!((game.history(), game.undone()), (&[][..], &[Action::Reshuffle][..]));
    assert!(game.start().size().area() <= 4, "{game:?}");
}
