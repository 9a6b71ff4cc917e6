//! Short ways to write moves and positions.

use proptest::test_runner::{Config, RngSeed};
use yut_core::{Move, Outcome, Piece, Position, Rules, Way};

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
    let words: Vec<&str> = text.split_whitespace().collect();
    let way = if words.get(2) == Some(&"long") { Way::Long } else { Way::Short };
    Move { piece: piece(words[0].parse().unwrap()), throw: words[1].parse().unwrap(), way }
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
