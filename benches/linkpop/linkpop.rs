//! Link and Pop: the pop loop beside the naive model, then reading, writing and hard patterns.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BatchSize, Bencher, BenchmarkGroup, Criterion, SamplingMode, Throughput};
use linkpop_engine::{Block, Board, Cell, Dealer, Heading, Size, Symbol};
use naive_models::linkpop as naive;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const CASES: usize = 30;
/// The last row and column of the largest board.
const LAST: i32 = 29;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(50)
        .nresamples(20_000)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for (side, symbols) in [(4, 4), (30, 26)] {
        let boards = random(side, side, symbols, "UDLRS");
        beside_naive(group(&mut criterion, format!("linkpop-{side}x{side}")), &boards);
        text(group(&mut criterion, format!("text-{side}x{side}")), &boards);
    }
    patterns(group(&mut criterion, "patterns".into()));
    criterion.final_summary();
}

fn group(criterion: &mut Criterion, name: String) -> BenchmarkGroup<'_, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
}

fn dealer(rows: usize, cols: usize, symbols: usize, headings: &str) -> Dealer {
    let headings: Vec<_> = headings.chars().filter_map(Heading::from_char).collect();
    Dealer::new(Size::new(rows, cols).unwrap(), symbols, &headings).unwrap()
}

fn cases(mut deal: impl FnMut(&mut ChaCha8Rng) -> Board) -> Vec<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..CASES).map(|_| deal(&mut rng)).collect()
}

fn random(rows: usize, cols: usize, symbols: usize, headings: &str) -> Vec<Board> {
    let dealer = dealer(rows, cols, symbols, headings);
    cases(|rng| dealer.random(rng))
}

/// Random 30 × 30 boards with each block replaced by `change`.
fn reworked(
    symbols: usize,
    headings: &str,
    change: impl Fn(&Board, Cell) -> Option<Block>,
) -> Vec<Board> {
    let rework = |board: &Board| Board::from_fn(board.size(), |cell| change(board, cell));
    random(30, 30, symbols, headings).iter().map(rework).collect()
}

fn patterned(headings: &str, symbol: fn(i32, i32) -> i32) -> Vec<Board> {
    reworked(1, headings, |board, cell| {
        Some(Block {
            symbol: Symbol::new(symbol(cell.row, cell.col) as usize)?,
            ..board.get(cell)?
        })
    })
}

/// Boards with one heading for each of their top, right, bottom and left triangles.
fn quartered(symbols: usize, headings: &str) -> Vec<Board> {
    reworked(symbols, "S", |board, cell| {
        let distances = [cell.row, LAST - cell.col, LAST - cell.row, cell.col];
        let (_, initial) = distances.into_iter().zip(headings.chars()).min()?;
        Some(Block { heading: Heading::from_char(initial)?, ..board.get(cell)? })
    })
}

/// The pops of an average board.
fn pops(boards: &[Board]) -> Throughput {
    Throughput::Elements((boards.iter().flat_map(Board::trace).count() / boards.len()) as u64)
}

/// Times `play` on one board after another. A single one would be learnt by the branch predictor.
fn in_turn<B: Clone>(bencher: &mut Bencher<'_>, boards: &[B], play: impl FnMut(&mut B)) {
    let mut boards = boards.iter().cycle();
    bencher.iter_batched_ref(|| boards.next().unwrap().clone(), play, BatchSize::LargeInput);
}

/// Times are for one board, and throughput counts pops.
fn beside_naive(mut group: BenchmarkGroup<'_, WallTime>, boards: &[Board]) {
    group.throughput(pops(boards));
    group.bench_function("engine", |bencher| in_turn(bencher, boards, Board::play_out));
    group.bench_function("engine-pop-by-pop", |bencher| {
        in_turn(bencher, boards, |board| {
            while let Some(link) = board.best_link() {
                board.pop(link).unwrap();
            }
        });
    });
    let models =
        Vec::from_iter(boards.iter().map(|board| naive::Board::new(&format!("{board:#}"))));
    group.sample_size(30).measurement_time(Duration::from_secs(8));
    group.bench_function("naive", |bencher| in_turn(bencher, &models, naive::Board::play_out));
}

/// Times are for thirty boards, and throughput counts cells.
fn text(mut group: BenchmarkGroup<'_, WallTime>, boards: &[Board]) {
    let input: String =
        boards.iter().map(|board| linkpop_parse::write_case(board).unwrap()).collect();
    let mut ends = boards.to_vec();
    ends.iter_mut().for_each(Board::play_out);
    group.throughput(Throughput::Elements((CASES * boards[0].size().area()) as u64));
    group.bench_function("parse", |bencher| {
        bencher.iter(|| Vec::from_iter(linkpop_parse::cases(black_box(&input)).unwrap()));
    });
    group.bench_function("write", |bencher| {
        bencher.iter(|| {
            let mut output = String::new();
            for (number, end) in (1..).zip(&ends) {
                linkpop_parse::write_answer(&mut output, number, end);
            }
            output
        });
    });
}

/// Boards of 30 × 30, unless named otherwise. Times are for one board, and throughput counts pops.
fn patterns(mut group: BenchmarkGroup<'_, WallTime>) {
    let even = dealer(30, 30, 26, "UDLRS");
    let patterns: &[(&str, &dyn Fn() -> Vec<Board>)] = &[
        ("1-symbol", &|| random(30, 30, 1, "UDLRS")),
        ("4-symbols", &|| random(30, 30, 4, "UDLRS")),
        ("13-symbols", &|| random(30, 30, 13, "UDLRS")),
        ("26-symbols", &|| random(30, 30, 26, "UDLRS")),
        ("even", &|| cases(|rng| even.even(rng).unwrap())),
        ("still", &|| random(30, 30, 26, "S")),
        ("falling", &|| random(30, 30, 26, "D")),
        ("leftward", &|| random(30, 30, 26, "L")),
        ("1-symbol-still", &|| random(30, 30, 1, "S")),
        ("1-symbol-rising", &|| random(30, 30, 1, "U")),
        ("1-symbol-up-and-left", &|| random(30, 30, 1, "UL")),
        ("1-symbol-converging", &|| quartered(1, "DLUR")),
        ("converging", &|| quartered(26, "DLUR")),
        ("swirling", &|| quartered(26, "RDLU")),
        ("chequered", &|| patterned("S", |row, col| (row + col) % 2)),
        ("striped", &|| patterned("UDLRS", |_, col| col % 26)),
        ("rings", &|| patterned("UDLRS", |row, col| row.min(col).min(LAST - row.max(col)))),
        ("three-segments", &|| patterned("S", |row, col| row % 13 * 2 + col % 2)),
        ("mirrored", &|| reworked(26, "UDLRS", |b, at| b.get((at.row, at.col.min(LAST - at.col))))),
        ("1x30", &|| random(1, 30, 4, "UDLRS")),
        ("30x1", &|| random(30, 1, 4, "UDLRS")),
        ("1x2", &|| random(1, 2, 1, "UDLRS")),
    ];
    for (name, make) in patterns {
        let boards = make();
        group.throughput(pops(&boards));
        group.bench_function(*name, |bencher| in_turn(bencher, &boards, Board::play_out));
    }
}
