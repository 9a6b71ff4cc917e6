//! What a Link and Pop game asks of the engine. Throughput is in positions, or in deals.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use linkpop_engine::{Board, Budget, Dealer, Game, Heading, Mode, Size, Survey, Tile};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DEALS: u64 = 100;

fn main() {
    nori_benches::run(&[play, deals, slowest_clicks]);
}

fn dealers(headings: &[Heading]) -> [(&'static str, Dealer); 2] {
    [("8x18", 8, 18, 36), ("30x30", 30, 30, 26)].map(|(name, rows, cols, symbols)| {
        (name, Dealer::new(Size::new(rows, cols).unwrap(), symbols, headings).unwrap())
    })
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// Each query runs on every position of one whole game.
fn play(criterion: &mut Criterion) {
    for (name, dealer) in dealers(&Heading::ALL) {
        let (start, pops) = dealer.solvable(&mut rng()).unwrap();
        let after = |count| start.replay(pops[..count].iter().map(|link| link.ends())).unwrap();
        let positions: Vec<Board> = (0..pops.len()).map(after).collect();
        let mut game = Game::new(start);

        let mut group = criterion.benchmark_group(format!("linkpop_game/{name}"));
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(pops.len() as u64));
        group.bench_function("legal-pairs", |bencher| {
            bencher.iter(|| positions.iter().flat_map(Board::links).map(black_box).count());
        });
        group.bench_function("best-link", |bencher| {
            bencher.iter(|| positions.iter().map(Board::best_link).map(black_box).count());
        });
        group.bench_function("play-and-undo", |bencher| {
            bencher.iter(|| {
                for link in &pops {
                    black_box(game.play(link.from(), link.to()).unwrap());
                }
                while black_box(game.undo()).is_some() {}
            });
        });
        game.set_plan(pops.iter().map(|link| link.ends())).unwrap();
        group.bench_function("hint-pop-and-undo", |bencher| {
            bencher.iter(|| {
                while let Some(link) = game.hint() {
                    game.pop(link).unwrap();
                }
                while game.undo().is_some() {}
            });
        });
    }
}

fn deals(criterion: &mut Criterion) {
    let kinds = [("S", &[Heading::Stay][..]), ("D", &[Heading::Down]), ("UDLRS", &Heading::ALL)];
    for (initials, headings) in kinds {
        for (name, dealer) in dealers(headings) {
            let mut rng = rng();
            let boards: Vec<Board> = (0..DEALS).map(|_| dealer.even(&mut rng).unwrap()).collect();
            let mut game = Game::new(boards[0].clone());
            let survey = Survey::new(dealer, DEALS, &mut rng).unwrap();

            let mut group = criterion.benchmark_group(format!("linkpop_game/{name}/{initials}"));
            group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(2));
            group.throughput(Throughput::Elements(DEALS));
            group.bench_function("odds", |bencher| bencher.iter(|| survey.run()));
            group.throughput(Throughput::Elements(1)).bench_function("reshuffle", |bencher| {
                bencher.iter(|| (game.reshuffle(&mut rng).unwrap(), game.undo()));
            });
            // One hard deal can take most of the time.
            group.measurement_time(Duration::from_secs(12)).throughput(Throughput::Elements(DEALS));
            group.bench_function("solver", |bencher| {
                bencher.iter(|| {
                    Vec::from_iter(boards.iter().map(|board| board.solve(Budget::default())))
                });
            });
        }
    }
}

/// A call that a player waits for, with what it starts from.
#[derive(Clone)]
enum Click {
    Deal(Dealer),
    Hint(Game),
    Reshuffle(Game),
}

impl Click {
    /// The time of one run, which does the same work every time.
    fn time(&self) -> Duration {
        let (mut click, mut rng) = (self.clone(), rng());
        let start = Instant::now();
        match &mut click {
            Self::Deal(dealer) => _ = black_box(Game::deal(dealer, &mut rng)),
            Self::Hint(game) => _ = black_box(game.hint()),
            Self::Reshuffle(game) => _ = black_box(game.reshuffle(&mut rng)),
        }
        start.elapsed()
    }
}

/// For each mode, the slowest of some hundred clicks, beside the time to play thirty full boards out. No
/// click should take over 40 times that. `NORI_BENCH_SEED` draws other games.
fn slowest_clicks(criterion: &mut Criterion) {
    let seed = std::env::var("NORI_BENCH_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut group = criterion.benchmark_group("linkpop_game/slowest-click");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_millis(1500));

    let [_, (_, large)] = dealers(&Heading::ALL);
    let mut rng = rng();
    let boards: Vec<Board> = (0..30).map(|_| large.random(&mut rng)).collect();
    group.bench_function("thirty-boards-played-out", |bencher| {
        let play_out = |boards: &mut Vec<Board>| boards.iter_mut().for_each(Board::play_out);
        bencher.iter_batched_ref(|| boards.clone(), play_out, BatchSize::LargeInput);
    });

    for mode in Mode::ALL.map(Some).into_iter().chain([None]) {
        // Looked for only if this case is run.
        let slowest = std::cell::LazyCell::new(|| {
            clicks(mode, &mut ChaCha8Rng::seed_from_u64(seed)).into_iter().max_by_key(Click::time)
        });
        group.bench_function(mode.map_or("mixed", Mode::name), |bencher| {
            let click = slowest.as_ref().unwrap();
            bencher.iter_custom(|runs| (0..runs).map(|_| click.time()).sum());
        });
    }
}

/// The clicks of a player who pops at random, on boards of several sizes with walls and without. With no
/// `mode`, the headings are mixed.
fn clicks(mode: Option<Mode>, rng: &mut ChaCha8Rng) -> Vec<Click> {
    const SIZES: [(usize, usize, usize); 5] =
        [(8, 18, 36), (9, 16, 36), (16, 20, 62), (30, 30, 26), (30, 30, 62)];
    const WALL_PERCENTS: [u32; 3] = [0, 5, 15];

    let mut clicks = Vec::new();
    for (rows, cols, symbols) in SIZES {
        for percent in WALL_PERCENTS {
            let shape = shape(Size::new(rows, cols).unwrap(), percent, rng);
            let mixed = Dealer::onto(&shape, symbols, &Heading::ALL).unwrap();
            let dealer = mode.map_or(mixed.clone(), |mode| mixed.with_mode(mode));
            // An even deal has no plan to mend, and may be lost from the start.
            let unplanned = Game::new(dealer.even(rng).unwrap());
            clicks.push(Click::Hint(unplanned.clone()));
            let mut game = Game::deal(&dealer, rng).unwrap_or(unplanned);
            clicks.push(Click::Deal(dealer));
            for percent_of_pops in [2, 20, 50] {
                for _ in 0..game.board().blocks_left() / 2 * percent_of_pops / 100 {
                    let Some(link) = game.board().links().choose(rng) else { break };
                    game.pop(link).unwrap();
                }
                clicks.extend([Click::Hint(game.clone()), Click::Reshuffle(game.clone())]);
            }
        }
    }
    clicks
}

/// A board with an even number of blocks, and about `percent` of its cells walls.
fn shape(size: Size, percent: u32, rng: &mut ChaCha8Rng) -> Board {
    let block: Tile = "AS".parse().unwrap();
    let mut tile = |_| if rng.random_ratio(percent, 100) { Tile::Wall } else { block };
    let mut shapes = std::iter::repeat_with(|| Board::from_tiles(size, &mut tile));
    shapes.find(|shape| shape.blocks_left() % 2 == 0).unwrap()
}
