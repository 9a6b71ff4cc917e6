//! Regions on which the local search is stuck, so that CDCL must settle them.
//!
//! Those that are made of pieces have few tilings, so one wrong clause would refute them.

use farm_tiling::Pieces;
use farm_tiling::region::{NoTiling, Reason};
use naive_models::region::Kinds;
use naive_models::region_families::{dropped, planted, quarters, scattered};

use crate::support::*;

#[track_caller]
fn assert_tiles_within(drawing: &str, pieces: Pieces, steps: u64) {
    let region = drawn(drawing);
    let tiling =
        region.tile_within(pieces, steps).unwrap_or_else(|none| panic!("{none}{region:?}"));
    assert_valid(&tiling, &region, pieces);
}

#[test]
fn scattered_holes_that_leave_a_tiling() {
    let small = include_str!("../../../../testdata/region/i-tileable-24.txt");
    assert_tiles_within(small, Pieces::I, 5_000_000);
    let large = include_str!("../../../../testdata/region/i-tileable-30.txt");
    assert_tiles(&drawn(large), Pieces::I);
}

/// These are too wide for the model. CaDiCaL refutes both.
#[test]
fn scattered_holes_and_a_maze_that_have_none() {
    for (drawing, pieces) in [
        (include_str!("../../../../testdata/region/i-impossible-30.txt"), Pieces::I),
        (include_str!("../../../../testdata/region/l-maze.txt"), Pieces::L),
    ] {
        let answer = drawn(drawing).tile_within(pieces, 20_000_000);
        assert!(matches!(answer, Err(NoTiling::Impossible(Reason::Search { .. }))), "{answer:?}");
    }
}

/// CaDiCaL refutes it too. Without the flips, the search needs several times these steps.
#[test]
fn a_long_refutation() {
    let answer = drawn(&scattered(30, Kinds::I, 9, 0)).tile_within(Pieces::I, 200_000_000);
    assert!(matches!(answer, Err(NoTiling::Impossible(Reason::Search { .. }))), "{answer:?}");
}

#[test]
fn straight_pieces_planted_in_a_square() {
    for seed in 0..8 {
        assert_tiles_within(&planted(36, 36, Kinds::I, 12, seed), Pieces::I, 50_000_000);
    }
}

#[test]
fn large_regions_with_trouble_in_many_places() {
    assert_tiles_within(&planted(12, 600, Kinds::I, 12, 1), Pieces::I, 50_000_000);
    assert_tiles_within(&dropped(120, Kinds::I, 1), Pieces::I, 20_000_000);
}

#[test]
fn one_cell_missing_from_each_block_of_four() {
    for (side, seed) in [(64, 0), (64, 1), (64, 2), (200, 0)] {
        assert_tiles_within(&quarters(side, seed), Pieces::L, 3_000_000);
    }
}
