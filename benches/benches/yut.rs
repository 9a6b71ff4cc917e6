//! Yut Nori: the judge's three stages beside the naive model, and random play-outs of whole games.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use naive_models::yut as naive;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Phase, Position, Replay, Rules, Sticks, players};

/// Enough games that the branch predictor cannot learn them.
const GAMES: usize = 5000;

/// Time for several runs in each sample of the cases that take tens of milliseconds.
const SLOW_CASE: Duration = Duration::from_secs(3);

fn main() {
    nori_benches::run(&[judge, play_outs]);
}

fn judge(c: &mut Criterion) {
    let mut group = c.benchmark_group("yut");
    group.sampling_mode(SamplingMode::Flat);
    for moves in [100, 10_000, 1_000_000] {
        if moves == 1_000_000 {
            group.measurement_time(SLOW_CASE);
        }
        let generate = || Replay::random(moves, &mut ChaCha8Rng::seed_from_u64(1));
        let replay = generate();
        let text = yut_parse::write(&replay);
        let id = |stage| BenchmarkId::new(stage, moves);
        group.throughput(Throughput::Elements(moves as u64));
        // Parsing includes playing, which is how it finds illegal moves.
        group.bench_function(id("parse"), |b| {
            b.iter(|| yut_parse::replay(black_box(&text)).unwrap())
        });
        group.bench_function(id("solve"), |b| b.iter(|| solve(black_box(&replay))));
        if moves <= 10_000 {
            group.bench_function(id("solve-naive"), |b| {
                b.iter(|| solve_naively(black_box(&replay)))
            });
            group.bench_function(id("generate"), |b| b.iter(generate));
        }
        if moves == 100 {
            group.throughput(Throughput::Elements(1));
            group.bench_function("render", |b| b.iter(|| black_box(&replay).to_string()));
        }
    }
}

fn solve(replay: &Replay) -> Position {
    let mut position = Position::START;
    for &played in replay.moves() {
        position.play(played, replay.rules()).unwrap();
    }
    position
}

fn solve_naively(replay: &Replay) -> naive::Board {
    let mut board = naive::Board::new(2, 4);
    for played in replay.moves() {
        board
            .play(played.piece.letter(), played.throw.steps(), false, naive::Rules::default())
            .unwrap();
    }
    board
}

/// The throughput counts moves. The time includes the throws, the listing and the undo history.
fn play_outs(c: &mut Criterion) {
    let mut group = c.benchmark_group("yut/play-out");
    group.sampling_mode(SamplingMode::Flat).measurement_time(SLOW_CASE);
    let games = [
        ("statement", Rules::STATEMENT, 2),
        ("family", Rules::FAMILY, 2),
        ("family-4-teams", Rules::FAMILY, 4),
    ];
    for (name, rules, teams) in games {
        group.throughput(Throughput::Elements(play_games(rules, teams)));
        group.bench_function(name, |b| b.iter(|| play_games(black_box(rules), black_box(teams))));
    }
}

/// Plays the same random games every time, and counts their moves.
fn play_games(rules: Rules, teams: usize) -> u64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut moves = 0;
    for _ in 0..GAMES {
        let mut game = Game::new(rules, teams, 4).unwrap();
        while game.winner().is_none() {
            while game.phase() == Phase::Throw {
                game.throw(Sticks::FAIR.throw(rules, &mut rng)).unwrap();
            }
            game.play(players::random(&game, &mut rng).unwrap()).unwrap();
            moves += 1;
        }
    }
    moves
}
