//! Random farms, and what must hold for every layout.

use std::collections::BTreeSet;

use farm_tiling::{Cell, Farm, Hole, Layout, Plan};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2013);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Unlike `Farm::random`, this needs no feature.
pub(crate) fn seeded(rows: u32, cols: u32, density: f64, seed: u64) -> Farm {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let (mut guarded, bare): (Vec<_>, Vec<_>) =
        (0..rows * cols).partition(|_| rng.random_bool(density));
    guarded.extend(&bare[..bare.len() % 3]);
    let mut anywhere = |field: u32| 5 * field + rng.random_range(0..5);
    let cells = guarded.iter().map(|i| Cell::new(anywhere(i / cols), anywhere(i % cols)));
    Farm::new(rows, cols, cells).unwrap()
}

pub(crate) fn model(farm: &Farm) -> naive_models::farm::Farm {
    naive_models::farm::Farm::new(&farm.to_string())
}

/// Every cell is watered once, the letters follow the rule, and text and typed data agree.
pub(crate) fn assert_sound(layout: &Layout) {
    let (farm, text) = (layout.farm(), layout.to_string());
    assert_eq!(model(farm).check(&text), Some(layout.hole_count()));
    let trominoes = layout.sprinklers().map(|sprinkler| sprinkler.tromino.cells());
    let pieces = trominoes.map(|cells| cells.map(|cell| (cell.row as i32, cell.col as i32)));
    assert_eq!(model(farm).letter(pieces.collect()), text);

    let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
    let shown = |Cell { row, col }, down, right| {
        char::from(lines[(row + row / 5 + down) as usize][(col + col / 5 + right) as usize])
    };
    let (mut plan, mut seen) = (Plan::new(farm), BTreeSet::from_iter(farm.scarecrows()));
    assert!(layout.sprinklers().is_sorted());
    for sprinkler in layout.sprinklers() {
        for cell in sprinkler.tromino.cells() {
            assert!(seen.insert(cell), "{cell} is taken twice");
            assert_eq!(shown(cell, 0, 0), sprinkler.letter);
            plan.water(cell, sprinkler.letter).unwrap();
        }
    }
    for hole in layout.holes() {
        match hole {
            Hole::RightOf(cell) => assert_eq!(shown(cell, 0, 1), '_'),
            Hole::Below(cell) => assert_eq!(shown(cell, 1, 0), '_'),
        }
        plan.drill(hole).unwrap();
    }
    assert_eq!(plan.check().map(|score| score.holes), Ok(layout.hole_count()));
    assert_eq!(plan.to_string(), text);
    #[cfg(feature = "svg")]
    assert_eq!(plan.to_svg(), layout.to_svg());
}
