//! Finding, listing and counting tromino tilings, beside the `dlx` crate where that finishes.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, SamplingMode, Throughput};
use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use farm_tiling::Pieces;
use farm_tiling::region::Region;
use naive_models::region::{self as model, Kinds};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BOTH_KINDS: Kinds = Kinds { straight: true, bent: true };
/// Blocked cells that leave a 200 × 200 square a tiling by straight pieces.
const FAR_APART: [(u32, u32); 4] = [(21, 30), (90, 172), (150, 65), (176, 122)];

fn main() {
    nori_benches::run(&[find, list, count, text]);
}

fn rectangle(rows: u32, cols: u32) -> Region {
    Region::rectangle(rows, cols).unwrap()
}

/// A square with exactly `blocked` random cells blocked. The seeds used here give solvable ones.
fn square(side: u32, blocked: usize, seed: u64) -> Region {
    let (mut rng, mut cells) = (ChaCha8Rng::seed_from_u64(seed), BTreeSet::new());
    while cells.len() < blocked {
        cells.insert((rng.random_range(0..side), rng.random_range(0..side)));
    }
    rectangle(side, side).without(cells)
}

/// Counts tilings by all pieces with `dlx`, up to `limit`, and may read out the pieces of each.
/// Working out where pieces fit is not timed.
fn dlx_counter(region: &Region, limit: usize, read_each: bool) -> impl Fn() -> usize + use<> {
    let cells = model::cells(&region.to_string());
    let items: Vec<_> = cells.iter().copied().collect();
    let item = |cell| items.binary_search(&cell).unwrap() as u64;
    let pieces = model::pieces(&cells, BOTH_KINDS);
    let options: Vec<_> = pieces.into_iter().map(|piece| piece.map(item).to_vec()).collect();
    move || {
        let mut problem = dlx::x::make_problem(cells.len() as u64, 0, &options, dlx::OptOrder::Seq);
        let mut solver = dlx::Solver::new(&mut problem);
        let mut chooser = mrv_chooser(prefer_any(), no_tiebreak());
        let mut found = 0;
        while found < limit && solver.next_solution(&mut chooser) {
            found += 1;
            black_box(read_each.then(|| solver.fmt_solution()));
        }
        found
    }
}

fn find(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/find");
    group.sampling_mode(SamplingMode::Flat);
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
    for (rows, cols) in [(6, 6), (6, 9), (9, 12), (12, 12), (6, 1000)] {
        let region = rectangle(rows, cols);
        group.bench_function(format!("{rows}x{cols}"), |b| {
            b.iter(|| black_box(&region).count(Pieces::All).unwrap());
        });
    }
    // Ten samples of 6 × 9 take minutes, so `dlx` runs on it only when asked to.
    let slow = std::env::var_os("NORI_BENCH_SLOW").map(|_| (6, 9, 45_832_761));
    for (rows, cols, expected) in [(6, 6, 80_092)].into_iter().chain(slow) {
        let count = dlx_counter(&rectangle(rows, cols), usize::MAX, false);
        group.bench_function(format!("{rows}x{cols}/dlx"), |b| {
            b.iter(|| assert_eq!(count(), expected))
        });
    }
}

fn text(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("region/text");
    let region = square(500, 1249, 1);
    let (input, tiling) = (region.to_string(), region.tile(Pieces::All).unwrap());
    group.throughput(Throughput::Elements(500 * 500));
    group.bench_function("parse-500x500", |b| {
        b.iter(|| farm_parse::region(black_box(&input)).unwrap())
    });
    group.bench_function("render-500x500", |b| b.iter(|| black_box(&tiling).to_string()));
}
