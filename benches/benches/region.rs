//! Finding tromino tilings, beside the `dlx` crate where that finishes.

mod regions;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use farm_tiling::Pieces;
use farm_tiling::region::{NoTiling, Region};
use naive_models::region::Kinds;
use naive_models::region_families::lattice;

use self::regions::{dlx_counter, rectangle, square};

/// Blocked cells that leave a 200 × 200 square a tiling by straight pieces.
const FAR_APART: [(u32, u32); 4] = [(21, 30), (90, 172), (150, 65), (176, 122)];

/// Ten samples of the slowest case in a group must fit.
const TIME_FOR_SLOW_CASES: Duration = Duration::from_secs(4);

fn main() {
    nori_benches::run(&[find, lattices, text]);
}

fn find(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/find");
    group.sampling_mode(SamplingMode::Flat).measurement_time(TIME_FOR_SLOW_CASES);
    let cases = [
        ("12x12-3-blocked", square(12, 3, 1), Pieces::All),
        ("48x48", rectangle(48, 48), Pieces::All),
        ("50x50-4-blocked", square(50, 4, 1), Pieces::All),
        ("50x50-10-blocked", square(50, 10, 1), Pieces::All),
        ("500x500-1249-blocked", square(500, 1249, 1), Pieces::All),
        ("2048x2046", rectangle(2048, 2046), Pieces::All),
        ("l-511x507", rectangle(511, 507), Pieces::L),
        ("l-512x512-less-one", rectangle(512, 512).without([(100, 333)]), Pieces::L),
        ("i-512x510", rectangle(512, 510), Pieces::I),
        ("i-200x200-4-blocked", rectangle(200, 200).without(FAR_APART), Pieces::I),
    ];
    for (name, region, pieces) in &cases {
        group.throughput(Throughput::Elements(region.area() as u64));
        group.bench_function(*name, |b| b.iter(|| black_box(region).tile(*pieces).unwrap()));
    }
    for (name, region, _) in &cases[..2] {
        let count = dlx_counter(region, 1, true);
        group.throughput(Throughput::Elements(region.area() as u64));
        group.bench_function(format!("{name}/dlx"), |b| b.iter(|| assert_eq!(count(), 1)));
    }
    let boards: Vec<_> = (0..1000).map(|seed| square(50, 1 + seed % 4 * 3, seed as u64)).collect();
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("50x50-1000-boards", |b| {
        b.iter(|| assert!(boards.iter().all(|board| board.tile(Pieces::All).is_ok())));
    });
    let time = |board: &&Region| {
        let start = Instant::now();
        black_box(board.tile(Pieces::All)).unwrap();
        start.elapsed()
    };
    // The best of three runs ranks the boards, so that an interruption does not pick the winner.
    let slowest = LazyCell::new(|| {
        boards.iter().max_by_key(|board| [board; 3].map(time).into_iter().min()).unwrap()
    });
    group.throughput(Throughput::Elements(1));
    group.bench_function("50x50-slowest-of-1000", |b| {
        let board = *slowest;
        b.iter(|| board.tile(Pieces::All).unwrap());
    });
    let impossible = rectangle(10, 10);
    group.throughput(Throughput::Elements(100));
    group.bench_function("10x10-impossible", |b| {
        b.iter(|| black_box(&impossible).tile(Pieces::All).unwrap_err());
    });
}

/// Regular holes: first twenty lattices for each set of pieces, then one that needs the sweep.
fn lattices(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/lattice");
    group.sampling_mode(SamplingMode::Flat).measurement_time(TIME_FOR_SLOW_CASES);
    let is_decided = |region: &Region, pieces| region.tile(pieces) != Err(NoTiling::GaveUp);
    for (pieces, kinds) in [(Pieces::All, Kinds::ALL), (Pieces::L, Kinds::L), (Pieces::I, Kinds::I)]
    {
        let draw = |cols| farm_parse::region(lattice(60, cols, kinds, cols as u64)).unwrap();
        let regions = LazyCell::new(|| Vec::from_iter((3..23).map(draw)));
        group.bench_function(format!("{pieces}-20-widths"), |b| {
            let regions = &*regions;
            b.iter(|| assert!(regions.iter().all(|region| is_decided(region, pieces))));
        });
    }
    let pillars = Region::from_fn(30, 114, |cell| cell.row % 4 != 2 || cell.col % 2 == 1).unwrap();
    group.measurement_time(4 * TIME_FOR_SLOW_CASES);
    group.bench_function("i-30x114", |b| b.iter(|| assert!(is_decided(&pillars, Pieces::I))));
}

fn text(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/text");
    group.sampling_mode(SamplingMode::Flat);
    let region = square(500, 1249, 1);
    let (input, tiling) = (region.to_string(), region.tile(Pieces::All).unwrap());
    group.throughput(Throughput::Elements(500 * 500));
    group.bench_function("parse-500x500", |b| {
        b.iter(|| farm_parse::region(black_box(&input)).unwrap())
    });
    group.bench_function("render-500x500", |b| b.iter(|| black_box(&tiling).to_string()));
}
