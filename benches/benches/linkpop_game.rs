//! What a Link and Pop game asks of the engine. Throughput is in positions, or in deals.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use linkpop_engine::{Board, Budget, Dealer, Game, Heading, Size, Survey};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const DEALS: u64 = 100;

fn main() {
    nori_benches::run(&[play, deals]);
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
        group.throughput(Throughput::Elements(pops.len() as u64));
        group.bench_function("legal-pairs", |bencher| {
            bencher.iter(|| positions.iter().flat_map(Board::links).map(black_box).count());
        });
        group.bench_function("best-link", |bencher| {
            bencher.iter(|| positions.iter().map(Board::best_link).map(black_box).count());
        });
        group.bench_function("pop-and-undo", |bencher| {
            bencher.iter(|| {
                pops.iter().for_each(|&link| game.pop(link).unwrap());
                while game.undo().is_some() {}
            });
        });
        group.bench_function("play-and-undo-with-moves", |bencher| {
            bencher.iter(|| {
                for link in &pops {
                    black_box(game.play(link.from(), link.to()).unwrap());
                }
                while black_box(game.undo_with_moves()).is_some() {}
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
            group.throughput(Throughput::Elements(DEALS));
            group.bench_function("solver", |bencher| {
                bencher.iter(|| {
                    Vec::from_iter(boards.iter().map(|board| board.solve(Budget::default())))
                });
            });
            group.bench_function("odds", |bencher| bencher.iter(|| survey.run()));
            group.throughput(Throughput::Elements(1)).bench_function("reshuffle", |bencher| {
                bencher.iter(|| (game.reshuffle(&mut rng).unwrap(), game.undo()));
            });
        }
    }
}
