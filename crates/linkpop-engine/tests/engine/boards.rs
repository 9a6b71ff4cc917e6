//! Boards for the other tests.

use std::ops::RangeInclusive;

use linkpop_engine::{Block, Board, Dealer, Heading, Size, Symbol};
use naive_models::linkpop as naive;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2281), failure_persistence: None, ..Config::default() }
}

pub(crate) fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub(crate) fn dealer(rows: usize, cols: usize, symbols: usize, headings: &[Heading]) -> Dealer {
    Dealer::new(Size::new(rows, cols).unwrap(), symbols, headings).unwrap()
}

pub(crate) fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(7)
}

pub(crate) fn model(board: &Board) -> naive::Board {
    naive::Board::new(&format!("{board:#}"))
}

/// Any mix of headings, with one alone as likely as several.
fn headings() -> impl Strategy<Value = Vec<Heading>> {
    prop_oneof![subsequence(&Heading::ALL, 1), subsequence(&Heading::ALL, 2..=5)]
}

/// Positions with any tiles and modes, whose rows and columns both lie in `sides`.
pub(crate) fn positions(sides: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    linkpop_engine::strategies::positions(sides.clone(), sides)
}

/// Boards of up to 24 cells with an even count of each symbol, some with empty cells.
pub(crate) fn paired_positions() -> impl Strategy<Value = Board> {
    (3..=4_usize, 3..=6_usize, 0..=1_usize, 0..=5_usize, headings()).prop_flat_map(
        |(rows, cols, missing, repeats, headings)| {
            let pairs = rows * cols / 2 - missing;
            let symbols = pairs.saturating_sub(repeats).max(1);
            let symbol =
                |index: usize| Symbol::new(index / 2 % symbols).filter(|_| index / 2 < pairs);
            let cells = Just((0..rows * cols).map(symbol).collect::<Vec<_>>()).prop_shuffle();
            (cells, prop::collection::vec(select(headings), rows * cols)).prop_map(
                move |(mut symbols, mut headings)| {
                    Board::from_fn(Size::new(rows, cols).unwrap(), |_| {
                        Some(Block { symbol: symbols.pop()??, heading: headings.pop()? })
                    })
                },
            )
        },
    )
}
