//! Random boards and games for `proptest`. Needs the feature `proptest`.
//!
//! Every value is valid as it is built, so none is rejected. Most have few symbols and mixed
//! headings, which is where links go round the margin, tie, and blocks contend for a cell. A failing
//! value shrinks by dropping rows and columns, and then by making one tile simpler at a time.
//!
//! ```
//! use linkpop_engine::strategies::boards;
//! use proptest::prelude::*;
//! use proptest::test_runner::{TestError, TestRunner};
//!
//! // A false claim: that no link needs three segments.
//! let result = TestRunner::deterministic().run(&boards(1..=8, 1..=8), |board| {
//!     prop_assert!(board.links().all(|link| link.segments() < 3));
//!     Ok(())
//! });
//! let Err(TestError::Fail(_, board)) = result else { panic!() };
//! assert!(board.size().area() <= 4, "{board:?}");
//! ```
//!
//! A seed gives the same values on 32-bit and 64-bit machines.
//!
//! Each function takes the least and most rows and columns. It panics if such a range is empty, or
//! does not lie within 1 to [`Size::MAX_SIDE`].

mod smaller;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use greedy_shrink::shrinking;
use proptest::prelude::{Strategy, any};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use self::smaller::smaller_boards;
pub use crate::game::strategies::games;
use crate::{Block, Board, Heading, Mode, Size, Symbol, Tile};

/// Full boards with symbols from `A` to `Z`: what the judge reads.
///
/// ```
/// use linkpop_engine::strategies::boards;
/// use proptest::prelude::*;
///
/// proptest!(|(board in boards(1..=4, 1..=6))| {
///     prop_assert_eq!(board.blocks_left(), board.size().area());
/// });
/// ```
pub fn boards(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = Board> + Clone {
    let (least, sizes) = sizes(rows, cols);
    let boards = sizes.prop_map(|(size, mut rng)| fill(size, 26, Percent(0), Percent(0), &mut rng));
    shrinking(boards, move |board| smaller_boards(board).filter(move |board| spans(board, least)))
}

/// Boards with any of the 62 symbols, some with empty cells, walls or a [`Mode`].
///
/// ```
/// use linkpop_engine::strategies::positions;
/// use proptest::prelude::*;
///
/// proptest!(|(board in positions(1..=4, 1..=6))| {
///     prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
/// });
/// ```
pub fn positions(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = Board> + Clone {
    let (least, sizes) = sizes(rows, cols);
    let positions = sizes.prop_map(|(size, mut rng)| position(size, &mut rng));
    shrinking(positions, move |board| {
        smaller_boards(board).filter(move |board| spans(board, least))
    })
}

pub(crate) fn spans(board: &Board, least: Size) -> bool {
    board.size().rows() >= least.rows() && board.size().cols() >= least.cols()
}

/// The least size, and any size with the randomness to fill it.
pub(crate) fn sizes(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> (Size, impl Strategy<Value = (Size, ChaCha8Rng)> + Clone) {
    let size = |rows, cols| Size::new(rows, cols).unwrap_or_else(|error| panic!("{error}"));
    let least = size(*rows.start(), *cols.start());
    let most = size(*rows.end(), *cols.end());
    assert!(!rows.is_empty() && !cols.is_empty(), "no size lies from {least} to {most}");
    // A `usize` range would give other sizes on a 32-bit machine.
    let portable = |sides: RangeInclusive<usize>| {
        (*sides.start() as u64..=*sides.end() as u64).prop_map(|side| side as usize)
    };
    let sizes = (portable(rows), portable(cols), any::<u64>())
        .prop_map(move |(rows, cols, seed)| (size(rows, cols), ChaCha8Rng::seed_from_u64(seed)));
    (least, sizes)
}

#[derive(Clone, Copy)]
struct Percent(u32);

pub(crate) fn position(size: Size, rng: &mut ChaCha8Rng) -> Board {
    let empty = Percent(pick(&[0, 0, 10, 60], rng));
    let walls = Percent(pick(&[0, 0, 8, 25], rng));
    let board = fill(size, Symbol::COUNT, empty, walls, rng);
    if rng.random_ratio(2, 5) { board.with_mode(pick(&Mode::ALL, rng)) } else { board }
}

/// A board of some of the first `alphabet` symbols. Half the time they come in pairs, so that games
/// often run to their end.
fn fill(
    size: Size,
    alphabet: usize,
    empty: Percent,
    walls: Percent,
    rng: &mut ChaCha8Rng,
) -> Board {
    let mut symbols: Vec<Symbol> = (0..alphabet).filter_map(Symbol::new).collect();
    symbols.shuffle(rng);
    symbols.truncate(pick(&[1, 2, 2, 3, 3, 4, 5, 9, 26, alphabet], rng));
    let mut headings = Heading::ALL;
    headings.shuffle(rng);
    let headings = &headings[..pick(&[1, 2, 3, 5, 5], rng)];

    let copies = pick(&[1, 2], rng);
    let mut tiles = Vec::with_capacity(size.area() + 1);
    while tiles.len() < size.area() {
        let symbol = pick(&symbols, rng);
        if rng.random_ratio(walls.0, 100) {
            tiles.push(Tile::Wall);
        } else if rng.random_ratio(empty.0, 100) {
            tiles.push(Tile::Empty);
        } else {
            let block = |_| Tile::Block(Block { symbol, heading: pick(headings, rng) });
            tiles.extend((0..copies).map(block));
        }
    }
    tiles.shuffle(rng);
    Board::from_tiles(size, |cell| tiles[size.index(cell)])
}

fn pick<T: Copy>(items: &[T], rng: &mut ChaCha8Rng) -> T {
    *items.choose(rng).expect("there is something to pick from")
}
