//! Listing, counting and drawing tromino tilings, beside the `dlx` crate where that finishes.

mod regions;

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use farm_tiling::Pieces;
use farm_tiling::region::Region;
use naive_models::region as model;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::regions::{BOTH_KINDS, dlx_counter, rectangle, square};

fn main() {
    nori_benches::run(&[list, count, draw]);
}

fn list(criterion: &mut Criterion) {
    const TILINGS: usize = 80_092;
    let mut group = criterion.benchmark_group("region/list");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(TILINGS as u64));
    let region = rectangle(6, 6);
    group.bench_function("6x6", |b| {
        b.iter(|| assert_eq!(region.tilings(Pieces::All).count(), TILINGS))
    });
    let count = dlx_counter(&region, usize::MAX, true);
    group.bench_function("6x6/dlx", |b| b.iter(|| assert_eq!(count(), TILINGS)));
    let cells = model::cells(&region.to_string());
    group.bench_function("6x6/naive", |b| b.iter(|| model::tilings(&cells, BOTH_KINDS)));
    let large = square(500, 1249, 1);
    group.throughput(Throughput::Elements(1));
    group
        .bench_function("500x500-first", |b| b.iter(|| large.tilings(Pieces::All).next().unwrap()));
}

fn count(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/count");
    group.sampling_mode(SamplingMode::Flat);
    let slow = nori_benches::wants_slow_cases();
    for (rows, cols) in [(6, 6), (6, 9), (9, 12), (12, 12), (6, 1000)] {
        let region = rectangle(rows, cols);
        group.bench_function(format!("{rows}x{cols}"), |b| {
            b.iter(|| black_box(&region).count(Pieces::All).unwrap());
        });
    }
    for (name, region, pieces) in [
        ("15x15", rectangle(15, 15), Pieces::All),
        ("15x15-3-blocked", square(15, 3, 1), Pieces::All),
        ("l-21x21", rectangle(21, 21), Pieces::L),
        ("i-21x21", rectangle(21, 21), Pieces::I),
    ] {
        // Ten samples of each take about 20 s.
        if !slow {
            break;
        }
        group.bench_function(name, |b| b.iter(|| region.count(pieces).unwrap()));
        group.bench_function(format!("{name}/all-cores"), |b| {
            b.iter(|| region.count_parallel(pieces, u64::MAX, Region::DEFAULT_MEMORY).unwrap());
        });
    }
    // Ten samples of 6 × 9 take minutes, so `dlx` runs on it only when asked to.
    for (rows, cols, expected) in
        [(6, 6, 80_092)].into_iter().chain(slow.then_some((6, 9, 45_832_761)))
    {
        let count = dlx_counter(&rectangle(rows, cols), usize::MAX, false);
        group.bench_function(format!("{rows}x{cols}/dlx"), |b| {
            b.iter(|| assert_eq!(count(), expected))
        });
    }
}

fn draw(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/draw");
    group.sampling_mode(SamplingMode::Flat);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let region = rectangle(12, 12);
    group.bench_function("12x12/set-up-and-first", |b| {
        b.iter(|| region.sampler(Pieces::All).unwrap().draw(&mut rng));
    });
    for (name, region, pieces) in [
        ("6x6", rectangle(6, 6), Pieces::All),
        ("12x12", region, Pieces::All),
        ("i-18x18", rectangle(18, 18), Pieces::I),
        ("mixed-99x99", rectangle(99, 99), Pieces::All),
    ] {
        // The first draw makes the tables that the others share.
        let mut sampler = LazyCell::new(|| {
            let mut sampler = region.sampler(pieces).unwrap();
            sampler.draw(&mut ChaCha8Rng::seed_from_u64(0));
            sampler
        });
        group.bench_function(name, |b| {
            let sampler = &mut *sampler;
            b.iter(|| sampler.draw(&mut rng));
        });
    }
}
