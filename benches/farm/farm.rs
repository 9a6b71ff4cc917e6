//! Watering: the engine beside the naive model, then each stage and other kinds of farm.
//!
//! A farm is named by its cells, which are also what throughput counts. The contest's largest farm
//! is `500x500`.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use farm_tiling::Farm;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(50)
        .nresamples(20_000)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for side in [50, 500] {
        let farm = farm(side, side, 0.5);
        beside_naive(&mut criterion, &farm);
        stages(&mut criterion, &farm);
    }
    other_farms(&mut criterion);
    criterion.final_summary();
}

/// A farm of `rows` × `cols` cells.
fn farm(rows: u32, cols: u32, density: f64) -> Farm {
    let [rows, cols] = [rows, cols].map(|cells| cells / Farm::FIELD_SIDE);
    Farm::random(rows, cols, density, &mut ChaCha8Rng::seed_from_u64(1)).unwrap()
}

fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    farm: &Farm,
) -> BenchmarkGroup<'a, WallTime> {
    let [rows, cols] = [farm.rows(), farm.cols()].map(|fields| fields * Farm::FIELD_SIDE);
    let mut group = criterion.benchmark_group(format!("{name}-{rows}x{cols}"));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements((rows * cols).into()));
    group
}

/// Gives the cases that follow enough time, if one run of them takes tens of milliseconds.
fn allow_for_slow_cases(group: &mut BenchmarkGroup<'_, WallTime>) {
    group.sample_size(30).measurement_time(Duration::from_secs(8));
}

/// Text in, text out: all that `watering` does between reading and writing.
fn judge(input: &str) -> io::Result<()> {
    let farm = farm_parse::farm(black_box(input)).unwrap();
    write!(Discard, "{}", farm_parse::answer(&farm))
}

fn beside_naive(criterion: &mut Criterion, farm: &Farm) {
    let mut group = group(criterion, "farm", farm);
    let input = farm_parse::write_farm(farm);
    group.bench_function("engine", |bencher| bencher.iter(|| judge(&input)));
    allow_for_slow_cases(&mut group);
    let grid = farm.to_string();
    group.bench_function("naive", |bencher| {
        bencher.iter(|| naive_models::farm::Farm::new(black_box(&grid)).layout());
    });
}

fn stages(criterion: &mut Criterion, farm: &Farm) {
    let mut group = group(criterion, "stages", farm);
    let input = farm_parse::write_farm(farm);
    let layout = farm.layout();
    let output = layout.to_string();
    group.bench_function("parse", |bencher| bencher.iter(|| farm_parse::farm(black_box(&input))));
    group.bench_function("layout", |bencher| bencher.iter(|| farm.layout()));
    group.bench_function("write", |bencher| bencher.iter(|| write!(Discard, "{layout}")));
    group.bench_function("check", |bencher| bencher.iter(|| farm_parse::check(farm, &output)));
    group.bench_function("svg", |bencher| bencher.iter(|| layout.to_svg()));
    group.bench_function("sprinklers", |bencher| {
        bencher.iter(|| layout.sprinklers().map(black_box).count());
    });
    allow_for_slow_cases(&mut group);
    group.bench_function("few-holes", |bencher| bencher.iter(|| farm.few_holes_layout()));
}

fn other_farms(criterion: &mut Criterion) {
    for (name, farm) in [
        ("one-field", farm(5, 5, 0.5)),
        ("wide", farm(5, 500, 0.5)),
        ("tall", farm(500, 5, 0.5)),
        ("bare", farm(500, 500, 0.0)),
        ("guarded", farm(500, 500, 1.0)),
        ("largest", farm(5000, 5000, 0.5)),
    ] {
        let mut group = group(criterion, name, &farm);
        if farm.rows() == Farm::MAX_SIDE {
            allow_for_slow_cases(&mut group);
        }
        let input = farm_parse::write_farm(&farm);
        group.bench_function("engine", |bencher| bencher.iter(|| judge(&input)));
    }
}

/// `io::Sink` would skip the formatting altogether.
struct Discard;

impl Write for Discard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
