//! The built-in player, on the choices of seeded games.

use std::hint::black_box;
use std::iter::repeat_n;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Position, Rules, State, Sticks, Team, Throw};
use yut_player::{Level, Player};

fn game(rules: Rules, teams: usize, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(rules, teams, 4).unwrap();
    while game.winner().is_none() {
        match Player::new(Level::Strong, Sticks::FAIR).choose(&game) {
            Some(chosen) => _ = game.play(chosen).unwrap(),
            None => game.throw(Sticks::FAIR.throw(rules, &mut rng)).unwrap(),
        }
    }
    game
}

/// An iteration is one choice, and the iterations go round 400 of them. Forced moves are left out.
fn choices(c: &mut Criterion) {
    let mut group = c.benchmark_group("yut-player");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(2));
    let games = [
        ("contest", Rules::STATEMENT, 2),
        ("family", Rules::FAMILY, 2),
        ("four teams", Rules::FAMILY, 4),
    ];
    for (name, rules, teams) in games {
        let steps = (0..).flat_map(|seed| Vec::from_iter(game(rules, teams, seed).steps()));
        let states = steps.map(|step| step.before).filter(|state| state.moves().len() > 1);
        let states: Vec<_> = states.take(400).collect();
        let mut states = states.into_iter().cycle();
        for level in [Level::Strong, Level::Best] {
            let player = Player::new(level, Sticks::FAIR);
            group.bench_function(BenchmarkId::new(format!("choose/{level}"), name), |b| {
                b.iter(|| player.choose(states.next().unwrap()));
            });
        }
        group.bench_function(BenchmarkId::new("rank", name), |b| {
            b.iter(|| Player::default().rank(states.next().unwrap()));
        });
    }
}

/// Six throws are the hardest: nearly enough to finish with. A million are plainly enough.
fn pools(c: &mut Criterion) {
    let mut group = c.benchmark_group("yut-player/pool");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(2));
    for half in [3, 500_000] {
        let pool = repeat_n([Throw::Yut, Throw::Mo], half).flatten().collect();
        let state = State::mid_turn(Rules::FAMILY, Position::START, Team::First, pool, 0).unwrap();
        group.bench_function(BenchmarkId::from_parameter(2 * half), |b| {
            b.iter(|| Player::default().rank(black_box(state)));
        });
    }
}

fn review(c: &mut Criterion) {
    let game = game(Rules::FAMILY, 2, 0);
    let mut group = c.benchmark_group("yut-player");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(3));
    group.bench_function("review", |b| b.iter(|| Player::default().review(black_box(&game))));
}

fn main() {
    nori_benches::run(&[choices, pools, review]);
}
