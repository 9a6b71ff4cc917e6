//! Seeded regions that are hard to tile, each as a drawing of `.` and `#`.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::region::{Cell, Kinds, Piece, pieces};

fn rectangle(rows: i64, cols: i64) -> BTreeSet<Cell> {
    (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect()
}

fn draw(rows: i64, cols: i64, cells: &BTreeSet<Cell>) -> String {
    let symbol = |cell| if cells.contains(&cell) { '.' } else { '#' };
    let line = |row| (0..cols).map(|col| symbol((row, col))).collect::<String>() + "\n";
    (0..rows).map(line).collect()
}

/// Adds the cells of `piece` to `covered`, unless it overlaps them.
fn lay(piece: &Piece, covered: &mut BTreeSet<Cell>) {
    if fits(piece, covered) {
        covered.extend(piece);
    }
}

fn fits(piece: &Piece, covered: &BTreeSet<Cell>) -> bool {
    piece.iter().all(|cell| !covered.contains(cell))
}

/// Whether the area and the colourings allow a tiling, and some piece fits on each cell.
fn could_be_tiled(cells: &BTreeSet<Cell>, kinds: Kinds) -> bool {
    let is_spread = |colour: fn(&Cell) -> i64| {
        (0..4).all(|it| 3 * cells.iter().filter(|cell| colour(cell) == it).count() <= cells.len())
    };
    let diagonals = || is_spread(|(r, c)| (r + c) % 3) && is_spread(|(r, c)| (r + 2 * c) % 3);
    cells.len().is_multiple_of(3)
        && (kinds.bent || diagonals())
        && (kinds.straight || is_spread(|(r, c)| r % 2 * 2 + c % 2))
        && BTreeSet::from_iter(pieces(cells, kinds).into_iter().flatten()) == *cells
}

/// Pieces laid at random in reading order, passing over `skipped` percent of the free cells.
/// It has a tiling.
pub fn planted(rows: i64, cols: i64, kinds: Kinds, skipped: u32, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut all = pieces(&rectangle(rows, cols), kinds);
    all.sort();
    let mut covered = BTreeSet::new();
    for starting_here in all.chunk_by(|a, b| a[0] == b[0]) {
        let fitting: Vec<_> = starting_here.iter().filter(|piece| fits(piece, &covered)).collect();
        if let Some(piece) = fitting.choose(&mut rng).filter(|_| !rng.random_ratio(skipped, 100)) {
            lay(piece, &mut covered);
        }
    }
    draw(rows, cols, &covered)
}

/// Pieces dropped anywhere until no more fit. It has a tiling.
pub fn dropped(side: i64, kinds: Kinds, seed: u64) -> String {
    let mut all = pieces(&rectangle(side, side), kinds);
    all.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut covered = BTreeSet::new();
    all.iter().for_each(|piece| lay(piece, &mut covered));
    draw(side, side, &covered)
}

/// One cell of each 2 × 2 block is blocked. It has a tiling by L.
pub fn quarters(side: i64, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut cells = rectangle(side, side);
    for (row, col) in rectangle(side / 2, side / 2) {
        cells.remove(&(2 * row + rng.random_range(0..2), 2 * col + rng.random_range(0..2)));
    }
    draw(side, side, &cells)
}

/// A square, whose side is a multiple of 3, less `threes` × 3 random cells. They leave both
/// diagonal colourings even and room for a piece on each cell, but perhaps no tiling.
pub fn scattered(side: i64, kinds: Kinds, threes: usize, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let square = Vec::from_iter(rectangle(side, side));
    loop {
        let holes: Vec<Cell> = square.sample(&mut rng, 3 * threes).copied().collect();
        let is_even = |slope: i64, colour| {
            holes.iter().filter(|(row, col)| (row + slope * col) % 3 == colour).count() == threes
        };
        if !(0..3).all(|colour| is_even(1, colour) && is_even(2, colour)) {
            continue;
        }
        let cells = square.iter().filter(|cell| !holes.contains(cell)).copied().collect();
        if could_be_tiled(&cells, kinds) {
            return draw(side, side, &cells);
        }
    }
}

/// Blocked cells at regular distances, as in a grid of pillars or a brick bond, in a rectangle of
/// `cols` columns (at least 3) and `rows` to `rows + 5` rows. The seed chooses the two periods, the
/// offsets, how far each row of holes is shifted from the last, and whether a hole is one cell wide
/// or two. No count of cells or colours rules out a tiling, but there may be none.
pub fn lattice(rows: i64, cols: i64, kinds: Kinds, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        let rows = rng.random_range(rows..=rows + 5);
        let [down, across] = [rng.random_range(2..=7), rng.random_range(2..=7)];
        let [top, left, shift] = [down, across, across].map(|period| rng.random_range(0..period));
        let width = if across > 2 && rng.random_ratio(1, 4) { 2 } else { 1 };
        let is_hole = |&(row, col): &Cell| {
            row % down == top && (col + left + row / down * shift) % across < width
        };
        let mut cells = rectangle(rows, cols);
        cells.retain(|cell| !is_hole(cell));
        if could_be_tiled(&cells, kinds) {
            return draw(rows, cols, &cells);
        }
    }
}

/// `rooms` × `rooms` square rooms of side `room`, joined by doors `door` cells wide: enough to
/// reach every room, and `loops` percent of the others. Up to two corners are blocked, to leave a
/// multiple of 3 cells. It may have no tiling.
pub fn maze(rooms: i64, room: i64, door: i64, loops: u32, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let pitch = room + 1;
    let side = rooms * pitch - 1;
    let mut cells = rectangle(side, side);
    cells.retain(|(row, col)| row % pitch < room && col % pitch < room);
    for (row, col) in rectangle(rooms, rooms) {
        // Each room opens upwards or to the left, and a loop opens both ways.
        let up = col == 0 || (row > 0 && rng.random());
        let both = rng.random_ratio(loops, 100);
        let start = rng.random_range(0..=room - door);
        for along in start..start + door {
            if row > 0 && (up || both) {
                cells.insert((row * pitch - 1, col * pitch + along));
            }
            if col > 0 && (!up || both) {
                cells.insert((row * pitch + along, col * pitch - 1));
            }
        }
    }
    for corner in [(side - 1, side - 1), (0, 0)].iter().take(cells.len() % 3) {
        cells.remove(corner);
    }
    draw(side, side, &cells)
}
