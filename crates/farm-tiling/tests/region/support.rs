//! Regions to test on, and the bridge to the naive model.

use std::collections::BTreeSet;

use farm_tiling::region::{Region, Tiling};
use farm_tiling::strategies::{regions, tileable_regions};
use farm_tiling::{Cell, Pieces};
use naive_models::region::{self as model, Kinds, Piece};
use naive_models::region_families;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) const PIECE_SETS: [Pieces; 3] = [Pieces::All, Pieces::L, Pieces::I];

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

pub(crate) fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub(crate) fn rectangle(rows: u32, cols: u32) -> Region {
    Region::rectangle(rows, cols).unwrap()
}

/// Rows of `.` and `#`, with white space between them.
pub(crate) fn drawn(drawing: &str) -> Region {
    let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
    let open = |cell: Cell| rows[cell.row as usize][cell.col as usize] == b'.';
    Region::from_fn(rows.len() as u32, rows[0].len() as u32, open).unwrap()
}

/// Blocks `at_least` random cells, then more until the area is a multiple of 3.
pub(crate) fn blocked(region: Region, at_least: usize, rng: &mut impl rand::Rng) -> Region {
    let (mut cells, mut chosen): (Vec<_>, _) = (region.cells().collect(), Vec::new());
    while !cells.is_empty() && (chosen.len() < at_least || cells.len() % 3 != 0) {
        chosen.push(cells.swap_remove(rng.random_range(0..cells.len())));
    }
    region.without(chosen)
}

/// What random pieces cover when dropped on a square until no more fit. So it has a tiling.
pub(crate) fn planted(side: u32, pieces: Pieces, seed: u64) -> Region {
    drawn(&region_families::dropped(side.into(), kinds(pieces), seed))
}

/// A maze without loops, of `rooms` × `rooms` rooms joined by corridors `width` cells wide. Its area
/// is a multiple of 3.
pub(crate) fn maze(rooms: u32, width: u32, seed: u64) -> Region {
    drawn(&region_families::maze(rooms.into(), width.into(), width.into(), 0, seed))
}

/// The border of a square.
pub(crate) fn ring(side: u32, thickness: u32) -> Region {
    let inner = thickness..side - thickness;
    Region::from_fn(side, side, |cell| !inner.contains(&cell.row) || !inner.contains(&cell.col))
        .unwrap()
}

/// Regions of up to `rows` × `cols`, and a piece set. Half are made to have a tiling by it.
pub(crate) fn cases(rows: u32, cols: u32) -> impl Strategy<Value = (Region, Pieces)> {
    proptest::sample::select(&PIECE_SETS).prop_flat_map(move |pieces| {
        let any = regions(1..=rows, 1..=cols);
        (prop_oneof![any, tileable_regions(1..=rows, 1..=cols, pieces)], Just(pieces))
    })
}

pub(crate) fn kinds(pieces: Pieces) -> Kinds {
    match pieces {
        Pieces::All => Kinds::ALL,
        Pieces::L => Kinds::L,
        Pieces::I => Kinds::I,
    }
}

pub(crate) fn model_tilings(region: &Region, pieces: Pieces) -> BTreeSet<Vec<Piece>> {
    model::tilings(&model::cells(&region.to_string()), kinds(pieces))
}

/// The pieces as the model reads them from the letters, which must tell touching pieces apart.
pub(crate) fn lettered_pieces(tiling: &Tiling) -> Vec<Piece> {
    model::read_letters(&tiling.to_string()).expect("each patch of a letter is a piece")
}

#[track_caller]
pub(crate) fn assert_tiles(region: &Region, pieces: Pieces) {
    let tiling = region.tile(pieces).unwrap_or_else(|none| panic!("{none}\n{region}"));
    assert_valid(&tiling, region, pieces);
}

#[track_caller]
pub(crate) fn assert_valid(tiling: &Tiling, region: &Region, pieces: Pieces) {
    assert!(tiling.trominoes().iter().all(|piece| pieces.shapes().contains(&piece.shape())));
    assert!(Tiling::new(region, tiling.trominoes().to_vec()).as_ref() == Ok(tiling));
}

/// An open square, `gap` blocked rows, and `rows` twice as wide that have one tiling by L: a cell of
/// each 2 × 2 block is blocked. Their frontier is wider than the square's, but has few states.
#[cfg(any(feature = "count", feature = "rand"))]
pub(crate) fn square_above_rigid(side: u32, gap: u32, rows: u32) -> Region {
    let region = Region::from_fn(side + gap + rows, 2 * side, |cell| {
        match cell.row.checked_sub(side + gap) {
            Some(row) => row % 2 == 0 || cell.col % 2 == 0,
            None => cell.row < side && cell.col < side,
        }
    });
    region.unwrap()
}
