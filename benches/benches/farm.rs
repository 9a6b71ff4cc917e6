//! Watering: each stage on its own, small and large, beside the naive model. Throughput counts cells.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{Criterion, Throughput};
use farm_tiling::Farm;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Name, rows, columns and density. 100 × 100 fields, or 500 × 500 cells, is the contest's limit;
/// the last two have 10 and 100 times as many.
const FARMS: [(&str, u32, u32, f64); 9] = [
    ("1x1", 1, 1, 0.5),
    ("10x10", 10, 10, 0.5),
    ("1x100", 1, 100, 0.5),
    ("100x1", 100, 1, 0.5),
    ("100x100-bare", 100, 100, 0.0),
    ("100x100-half", 100, 100, 0.5),
    ("100x100-full", 100, 100, 1.0),
    ("316x316", 316, 316, 0.5),
    ("1000x1000", 1000, 1000, 0.5),
];

const STAGE_FARMS: &[&str] = &["10x10", "100x100-half"];

fn main() {
    nori_benches::run(&[judge, stages, few_holes]);
}

/// Calls `bench` with the named farms, in a group called `farm/{stage}`.
fn on_farms(
    criterion: &mut Criterion,
    stage: &str,
    names: &[&str],
    bench: impl Fn(&mut criterion::Bencher<'_>, &Farm),
) {
    let mut group = criterion.benchmark_group(format!("farm/{stage}"));
    for (name, rows, cols, density) in FARMS.into_iter().filter(|farm| names.contains(&farm.0)) {
        let farm = Farm::random(rows, cols, density, &mut ChaCha8Rng::seed_from_u64(1)).unwrap();
        group.throughput(Throughput::Elements(u64::from(25 * rows * cols)));
        group.bench_with_input(name, &farm, &bench);
    }
}

/// Text in, text out: all that `watering` does between reading and writing.
fn judge(criterion: &mut Criterion) {
    on_farms(criterion, "judge", &FARMS.map(|farm| farm.0), |bencher, farm| {
        let input = farm_parse::write_farm(farm);
        bencher.iter(|| {
            let farm = farm_parse::farm(black_box(&input)).unwrap();
            write!(Discard, "{}", farm_parse::answer(&farm))
        });
    });
    on_farms(criterion, "naive", STAGE_FARMS, |bencher, farm| {
        let grid = farm.to_string();
        bencher.iter(|| naive_models::farm::Farm::new(black_box(&grid)).layout());
    });
}

fn stages(criterion: &mut Criterion) {
    on_farms(criterion, "parse", STAGE_FARMS, |bencher, farm| {
        let input = farm_parse::write_farm(farm);
        bencher.iter(|| farm_parse::farm(black_box(&input)));
    });
    on_farms(criterion, "solve", STAGE_FARMS, |bencher, farm| bencher.iter(|| farm.layout()));
    on_farms(criterion, "render", STAGE_FARMS, |bencher, farm| {
        let layout = farm.layout();
        bencher.iter(|| write!(Discard, "{layout}"));
    });
    on_farms(criterion, "sprinklers", STAGE_FARMS, |bencher, farm| {
        let layout = farm.layout();
        bencher.iter(|| layout.sprinklers().map(black_box).count());
    });
    on_farms(criterion, "svg", STAGE_FARMS, |bencher, farm| {
        let layout = farm.layout();
        bencher.iter(|| layout.to_svg());
    });
    on_farms(criterion, "check", STAGE_FARMS, |bencher, farm| {
        let output = farm.layout().to_string();
        bencher.iter(|| farm_parse::check(farm, black_box(&output)));
    });
}

fn few_holes(criterion: &mut Criterion) {
    let names = ["10x10", "100x100-bare", "100x100-half", "316x316"];
    on_farms(criterion, "few-holes", &names, |bencher, farm| {
        bencher.iter(|| farm.few_holes_layout());
    });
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
