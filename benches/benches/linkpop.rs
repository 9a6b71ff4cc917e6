//! The Link and Pop judge: parsing, playing and printing thirty boards, and playing hard patterns.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use linkpop_engine::{Block, Board, Cell, Dealer, Heading, Size, Symbol};
use naive_models::linkpop as naive;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const CASES: usize = 30;
/// The last row and column of the largest board.
const LAST: i32 = 29;

fn main() {
    nori_benches::run(&[stages, families]);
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

fn pops(boards: &[Board]) -> Throughput {
    Throughput::Elements(boards.iter().flat_map(Board::trace).count() as u64)
}

fn played(mut boards: Vec<Board>) -> Vec<Board> {
    boards.iter_mut().for_each(Board::play_out);
    boards
}

/// Throughput is in cells for `parse` and `render`, and in pops for the rest.
fn stages(criterion: &mut Criterion) {
    for (name, boards) in
        [("4x4", random(4, 4, 4, "UDLRS")), ("30x30", random(30, 30, 26, "UDLRS"))]
    {
        let text: String =
            boards.iter().map(|board| linkpop_parse::write_case(board).unwrap()).collect();
        let ends = played(boards.clone());
        let mut group = criterion.benchmark_group(format!("linkpop/{name}"));

        group.throughput(Throughput::Elements((CASES * boards[0].size().area()) as u64));
        group.bench_function("parse", |bencher| {
            bencher.iter(|| Vec::from_iter(linkpop_parse::cases(black_box(&text)).unwrap()));
        });
        group.bench_function("render", |bencher| {
            bencher.iter(|| {
                let mut output = String::new();
                for (number, end) in (1..).zip(&ends) {
                    linkpop_parse::write_answer(&mut output, number, end);
                }
                output
            });
        });

        group.throughput(pops(&boards));
        group.bench_function("solve", |bencher| {
            bencher.iter_batched(|| boards.clone(), played, BatchSize::LargeInput);
        });
        group.bench_function("plain-loop", |bencher| {
            let play = |boards: &mut Vec<Board>| {
                for board in boards {
                    while let Some(link) = board.best_link() {
                        board.pop(link).unwrap();
                    }
                }
            };
            bencher.iter_batched_ref(|| boards.clone(), play, BatchSize::LargeInput);
        });

        group.throughput(pops(&boards[..1]));
        let model = naive::Board::new(&format!("{:#}", boards[0]));
        group.bench_function("naive-one-board", |bencher| {
            bencher.iter_batched_ref(
                || model.clone(),
                naive::Board::play_out,
                BatchSize::LargeInput,
            );
        });
    }
}

/// Throughput is in pops.
fn families(criterion: &mut Criterion) {
    let even = dealer(30, 30, 26, "UDLRS");
    let families: &[(&str, &dyn Fn() -> Vec<Board>)] = &[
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
    let mut group = criterion.benchmark_group("linkpop/family");
    for (name, make) in families {
        let boards = make();
        group.throughput(pops(&boards)).bench_function(*name, |bencher| {
            bencher.iter_batched(|| boards.clone(), played, BatchSize::LargeInput);
        });
    }
}
