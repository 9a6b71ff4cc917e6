//! Short ways to write moves and positions.

use proptest::test_runner::{Config, RngSeed};
use yut_core::{Move, Outcome, Piece, Position, Rules};

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(15778),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn piece(letter: char) -> Piece {
    Piece::from_letter(letter).unwrap()
}

/// A move written as `A gae` or `A gae long`.
pub(crate) fn step(text: &str) -> Move {
    text.parse().unwrap()
}

/// Plays moves separated by commas from the start. Returns the position and the last outcome.
pub(crate) fn after(rules: Rules, moves: &str) -> (Position, Outcome) {
    let mut position = Position::START;
    let mut last = None;
    for text in moves.split(',') {
        last = Some(position.play(step(text), rules).unwrap());
    }
    (position, last.unwrap())
}

/// What the last of the moves did.
pub(crate) fn last(rules: Rules, moves: &str) -> String {
    after(rules, moves).1.to_string()
}

/// Games under any rules.
pub(crate) fn any_games() -> impl proptest::strategy::Strategy<Value = yut_core::Game> {
    use yut_core::strategies::{games, rules};
    proptest::strategy::Strategy::prop_flat_map(rules(), |rules| games(rules, 0..=300))
}
