//! Farms and layouts as text.

mod checking;
mod errors;
mod saved;

use farm_tiling::{Cell, Farm};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2013);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The contest's sample: 2 × 2 fields with one scarecrow.
fn sample() -> Farm {
    Farm::new(2, 2, [Cell::new(2, 3)]).unwrap()
}

fn farms() -> impl Strategy<Value = Farm> {
    let fields = prop::collection::vec(prop::option::of((0..5_u32, 0..5_u32)), 16);
    (1..=4_u32, 1..=4_u32, fields).prop_filter_map("no layout", |(rows, cols, fields)| {
        let scarecrows = (0..rows * cols).zip(fields).filter_map(|(i, spot)| {
            spot.map(|(row, col)| Cell::new(i / cols * 5 + row, i % cols * 5 + col))
        });
        Farm::new(rows, cols, scarecrows).ok()
    })
}
