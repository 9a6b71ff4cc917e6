//! Solving Yut, beside plain value iteration, and asking the table. `nori yut solve` times four
//! pieces, which take too long to repeat.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use yut_core::{Game, Rules, Sticks, Throw};
use yut_solver::{Table, Variant};

fn table(pieces: usize) -> Table<'static> {
    Table::solve(Variant::new(Rules::STATEMENT, pieces, Sticks::FAIR).unwrap()).unwrap()
}

fn solve(c: &mut Criterion) {
    let mut group = c.benchmark_group("yut-solver");
    group.sampling_mode(SamplingMode::Flat);
    let runs = |seconds| seconds < 10 || nori_benches::wants_slow_cases();
    // The seconds allow for more than one iteration a sample, as criterion asks.
    for (pieces, positions, seconds) in [(1, 871, 1), (2, 217_562, 1), (3, 23_009_073, 40)] {
        if runs(seconds) {
            group.throughput(Throughput::Elements(positions));
            group.measurement_time(Duration::from_secs(seconds));
            group.bench_function(BenchmarkId::new("solve", pieces), |b| b.iter(|| table(pieces)));
        }
    }
    for (pieces, positions, seconds) in [(1, 871, 1), (2, 217_562, 30)] {
        if runs(seconds) {
            group.throughput(Throughput::Elements(positions));
            group.measurement_time(Duration::from_secs(seconds));
            group.bench_function(BenchmarkId::new("naive", pieces), |b| {
                b.iter(|| naive_models::yut_values::solve(pieces, Sticks::FAIR));
            });
        }
    }
}

fn ask(c: &mut Criterion) {
    let table = table(2);
    let mut game = Game::new(Rules::STATEMENT, 2, 2).unwrap();
    game.throw(Throw::Mo).unwrap();
    game.play(game.moves().next().unwrap()).unwrap();
    game.throw(Throw::Geol).unwrap();
    c.bench_function("yut-solver/chance", |b| {
        b.iter(|| table.chance(black_box(&game.position()), game.turn()));
    });
    c.bench_function("yut-solver/rank", |b| b.iter(|| table.rank(black_box(&game))));

    // A stored table checks each value against those of its moves.
    let mut bytes = Vec::new();
    table.write_to(&mut bytes).unwrap();
    let stored = Table::from_bytes(&bytes).unwrap();
    c.bench_function("yut-solver/rank-stored", |b| b.iter(|| stored.rank(black_box(&game))));
}

fn main() {
    nori_benches::run(&[solve, ask]);
}
