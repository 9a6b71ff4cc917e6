//! Covering the most, on regions that are proved at once and on ones that use up the budget. Each
//! bench first prints what it leaves uncovered, and the lower bound.

use std::sync::Once;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use farm_tiling::region::Region;
use farm_tiling::{Cell, Pieces};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn main() {
    nori_benches::run(&[most]);
}

fn most(criterion: &mut Criterion) {
    // With each region come the seconds in which ten runs fit, for each set of pieces.
    let mut regions = vec![
        ("8x8", holed(8, 8, 0.0), [1, 1, 1]),
        ("500x500", holed(500, 500, 0.0), [1, 1, 1]),
        ("disc-500", disc(500), [1, 1, 2]),
        ("aztec-20", aztec_diamond(20), [1, 1, 1]),
        ("500x500-holes-0.004%", holed(500, 500, 0.00004), [1, 1, 2]),
        ("500x500-holes-1%", holed(500, 500, 0.01), [1, 1, 15]),
        ("500x500-holes-30%", holed(500, 500, 0.3), [15, 15, 15]),
        ("500x500-holes-50%", holed(500, 500, 0.5), [8, 8, 15]),
        ("60x18-holes-15%", holed(60, 18, 0.15), [1, 1, 10]),
        ("4000x8-holes-20%", holed(4000, 8, 0.2), [1, 10, 10]),
    ];
    if nori_benches::wants_slow_cases() {
        regions.extend([
            ("aztec-498", aztec_diamond(498), [1, 1, 20]),
            ("aztec-500", aztec_diamond(500), [1, 1, 20]),
            ("500x500-holes-0.02%", holed(500, 500, 0.0002), [1, 1, 20]),
            ("500x500-holes-10%", holed(500, 500, 0.1), [1, 2, 20]),
            ("500x500-holes-20%", holed(500, 500, 0.2), [2, 20, 20]),
            ("60x22-holes-6%", holed(60, 22, 0.06), [1, 1, 20]),
            ("40000x8-holes-20%", holed(40_000, 8, 0.2), [60, 30, 30]),
        ]);
    }
    for (nth, pieces) in [Pieces::All, Pieces::L, Pieces::I].into_iter().enumerate() {
        let mut group = criterion.benchmark_group(format!("most/{pieces}"));
        group.sampling_mode(SamplingMode::Flat);
        for (name, region, seconds) in &regions {
            group.measurement_time(Duration::from_secs(seconds[nth]));
            let reported = Once::new();
            group.bench_function(*name, |bencher| {
                reported.call_once(|| {
                    let covering = region.cover_most(pieces);
                    let uncovered = covering.uncovered().len();
                    println!("\nuncovered: {uncovered} (lower bound: {})", covering.lower_bound());
                });
                bencher.iter(|| region.cover_most(pieces));
            });
        }
    }
}

fn holed(rows: u32, cols: u32, chance: f64) -> Region {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    Region::from_fn(rows, cols, |_| !rng.random_bool(chance)).unwrap()
}

fn aztec_diamond(side: u32) -> Region {
    let off = |line: u32| (2 * line + 1).abs_diff(side);
    Region::from_fn(side, side, |Cell { row, col }| off(row) + off(col) <= side).unwrap()
}

fn disc(side: u32) -> Region {
    let square = |line: u32| (2 * line + 1).abs_diff(side).pow(2);
    let inside = |Cell { row, col }| square(row) + square(col) <= side * side;
    Region::from_fn(side, side, inside).unwrap()
}
