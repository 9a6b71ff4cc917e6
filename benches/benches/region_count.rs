//! Listing, counting and drawing tromino tilings, beside the `dlx` crate where that finishes.

mod regions;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use farm_tiling::region::Region;
use farm_tiling::{Cell, Pieces};
use naive_models::region as model;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::regions::{BOTH_KINDS, dlx_counter, rectangle, square};

fn main() {
    nori_benches::run(&[list, list_two, count, count_slowly, draw]);
}

/// Criterion warns unless each of its ten samples has time for more than one iteration.
fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(2));
    group
}

fn list(criterion: &mut Criterion) {
    const TILINGS: usize = 80_092;
    let mut group = group(criterion, "region/list");
    group.throughput(Throughput::Elements(TILINGS as u64));
    let region = rectangle(6, 6);
    group.bench_function("6x6", |b| {
        b.iter(|| assert_eq!(region.tilings(Pieces::All).count(), TILINGS))
    });
    let count = dlx_counter(&region, usize::MAX, true);
    group.bench_function("6x6/dlx", |b| b.iter(|| assert_eq!(count(), TILINGS)));
    if nori_benches::wants_slow_cases() {
        let cells = model::cells(&region.to_string());
        group.measurement_time(Duration::from_secs(30));
        group.bench_function("6x6/naive", |b| b.iter(|| model::tilings(&cells, BOTH_KINDS)));
    }
}

/// The first two tilings, where the region is large and where there is no second.
fn list_two(criterion: &mut Criterion) {
    let mut group = group(criterion, "region/list-two");
    let is_open = |cell: Cell| cell.row.is_multiple_of(2) || cell.col % 2 == cell.row / 2 % 2;
    let brick_bond = Region::from_fn(24, 18, is_open).unwrap();
    for (name, region, expected) in [("500x500", square(500, 1249, 1), 2), ("bond", brick_bond, 1)]
    {
        group.bench_function(name, |b| {
            b.iter(|| assert_eq!(region.tilings(Pieces::All).take(2).count(), expected));
        });
    }
}

fn count(criterion: &mut Criterion) {
    let mut group = group(criterion, "region/count");
    for (rows, cols) in [(6, 6), (6, 9), (9, 12), (12, 12), (6, 1000)] {
        let region = rectangle(rows, cols);
        group.bench_function(format!("{rows}x{cols}"), |b| {
            b.iter(|| black_box(&region).count(Pieces::All).unwrap());
        });
    }
    let count = dlx_counter(&rectangle(6, 6), usize::MAX, false);
    group.bench_function("6x6/dlx", |b| b.iter(|| assert_eq!(count(), 80_092)));
}

fn count_slowly(criterion: &mut Criterion) {
    if !nori_benches::wants_slow_cases() {
        return;
    }
    let mut group = group(criterion, "region/count");
    group.measurement_time(Duration::from_secs(40));
    for (name, region, pieces) in [
        ("15x15", rectangle(15, 15), Pieces::All),
        ("15x15-3-blocked", square(15, 3, 1), Pieces::All),
        ("l-21x21", rectangle(21, 21), Pieces::L),
        ("i-21x21", rectangle(21, 21), Pieces::I),
    ] {
        group.bench_function(name, |b| b.iter(|| region.count(pieces).unwrap()));
        group.bench_function(format!("{name}/all-cores"), |b| {
            b.iter(|| region.count_parallel(pieces, u64::MAX, Region::DEFAULT_MEMORY).unwrap());
        });
    }
    let count = dlx_counter(&rectangle(6, 9), usize::MAX, false);
    group.measurement_time(Duration::from_secs(200));
    group.bench_function("6x9/dlx", |b| b.iter(|| assert_eq!(count(), 45_832_761)));
}

fn draw(criterion: &mut Criterion) {
    let mut group = group(criterion, "region/draw");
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
