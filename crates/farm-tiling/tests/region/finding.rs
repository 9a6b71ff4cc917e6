//! Regions that have a tiling get one.

use farm_tiling::region::{NoTiling, Region};
use farm_tiling::strategies::tileable_regions;
use farm_tiling::{Cell, Pieces};
use proptest::prelude::*;

use crate::referee::assert_right;
use crate::support::*;

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn agrees_with_the_model((region, pieces) in cases(6, 5)) {
        let answer = region.tile(pieces);
        assert_right(&answer, &region, pieces);
        if let Ok(tiling) = answer {
            prop_assert!(model_tilings(&region, pieces).contains(&lettered_pieces(&tiling)));
        }
    }

    #[test]
    fn a_small_budget_never_gives_a_wrong_answer(
        (region, pieces) in cases(14, 7),
        steps in 0..6000_u64,
    ) {
        let answer = region.tile_within(pieces, steps);
        if answer != Err(NoTiling::GaveUp) {
            assert_right(&answer, &region, pieces);
        }
    }

    #[test]
    fn a_region_made_of_pieces_is_tiled(
        straight in tileable_regions(1..=20, 1..=20, Pieces::I),
        bent in tileable_regions(1..=20, 1..=20, Pieces::L),
    ) {
        assert_tiles(&straight, Pieces::I);
        assert_tiles(&bent, Pieces::L);
    }
}

/// Chu and Johnsonbaugh's theorem for L, and de Bruijn's for I.
#[test]
fn rectangles_are_tiled_exactly_when_the_theorems_say_so() {
    for (rows, cols) in (1..=27).flat_map(|rows| (1..=27).map(move |cols| (rows, cols))) {
        let (region, area) = (rectangle(rows, cols), rows * cols);
        let bends = rows.min(cols) > 1 && !((rows == 3 || cols == 3) && area % 2 == 1);
        for pieces in PIECE_SETS {
            if area % 3 == 0 && (bends || pieces != Pieces::L) {
                assert_tiles(&region, pieces);
            } else {
                assert!(region.tile(pieces).is_err(), "{region:?}");
                assert_right(&region.tile(pieces), &region, pieces);
            }
        }
    }
}

#[test]
fn large_and_thin_rectangles() {
    for (rows, cols) in [(511, 507), (510, 512), (5, 2001), (2001, 5), (2, 30_000)] {
        PIECE_SETS.into_iter().for_each(|pieces| assert_tiles(&rectangle(rows, cols), pieces));
    }
    assert_tiles(&rectangle(1, 300_000), Pieces::All);
    assert_tiles(&rectangle(300_000, 1), Pieces::I);
}

#[test]
fn a_power_of_two_less_any_cell_is_tiled_by_l() {
    for side in [1, 2, 4, 8, 16] {
        for cell in rectangle(side, side).cells() {
            assert_tiles(&rectangle(side, side).without([cell]), Pieces::L);
        }
    }
    for cell in [(0, 0), (1, 1), (300, 511)] {
        assert_tiles(&rectangle(512, 512).without([cell]), Pieces::L);
    }
}

#[test]
fn sparse_boards_take_few_steps() {
    let mut rng = rng(1);
    for count in (0..400).map(|round| 1 + round % 10) {
        let region = blocked(rectangle(50, 50), count, &mut rng);
        assert_valid(&region.tile_within(Pieces::All, 5000).unwrap(), &region, Pieces::All);
    }
    let region = blocked(rectangle(500, 500), 1250, &mut rng);
    assert_valid(&region.tile_within(Pieces::All, 300_000).unwrap(), &region, Pieces::All);
}

#[test]
fn crowded_corners_and_edges_are_settled() {
    let mut rng = rng(2);
    for round in 0..1200 {
        let (rows, cols) = [(4, 4), (3, 8), (5, 5)][round % 3];
        let patch = rectangle(rows, cols);
        let mut cells: Vec<Cell> = patch.cells().collect();
        cells.retain(|_| rand::RngExt::random_ratio(&mut rng, 1, 4));
        let flip = |at: u32, flipped| if flipped { 29 - at } else { at };
        let placed =
            cells.iter().map(|at| (flip(at.row, round & 4 > 0), flip(at.col, round & 8 > 0)));
        let region = blocked(rectangle(30, 30).without(placed), 0, &mut rng);
        let pieces = PIECE_SETS[round % 2];
        assert_right(&region.tile_within(pieces, 1_000_000), &region, pieces);
    }
}

/// Each has one way through its pocket, which the local search's weights alone never take.
#[test]
fn pockets_that_trap_a_gap() {
    let top_left = [(0, 0), (0, 1), (0, 3), (0, 4), (1, 4), (2, 1), (3, 5), (4, 1), (5, 0), (5, 4)];
    let bottom = [
        (47, 40),
        (47, 42),
        (47, 44),
        (47, 49),
        (48, 39),
        (48, 42),
        (48, 45),
        (49, 39),
        (49, 40),
        (49, 44),
    ];
    for cells in [top_left, bottom] {
        let region = rectangle(50, 50).without(cells);
        assert_valid(&region.tile_within(Pieces::All, 20_000).unwrap(), &region, Pieces::All);
    }
}

#[test]
fn regions_made_of_random_pieces() {
    for seed in 0..10 {
        PIECE_SETS.into_iter().for_each(|pieces| assert_tiles(&planted(30, pieces, seed), pieces));
    }
}

#[test]
fn mazes_rings_and_diamonds() {
    for seed in 0..5 {
        assert_tiles(&maze(15, 2, seed), Pieces::All);
        assert_tiles(&maze(15, 3, seed), Pieces::I);
    }
    PIECE_SETS.into_iter().for_each(|pieces| assert_tiles(&ring(200, 6), pieces));
    let inside = |cell: Cell| (2 * cell.row).abs_diff(59) + (2 * cell.col).abs_diff(59) <= 60;
    assert_tiles(&Region::from_fn(60, 60, inside).unwrap(), Pieces::L);
}

#[test]
fn many_parts() {
    let region = Region::from_fn(300, 400, |cell| cell.row % 3 < 2 && cell.col % 4 < 3).unwrap();
    PIECE_SETS.into_iter().for_each(|pieces| assert_tiles(&region, pieces));
}

#[test]
fn straight_pieces_around_one_blocked_cell() {
    for (side, cell) in [(8, (2, 5)), (50, (20, 32)), (100, (33, 66))] {
        assert_tiles(&rectangle(side, side).without([cell]), Pieces::I);
    }
}

#[test]
fn straight_pieces_around_blocked_cells_that_lie_far_apart() {
    let mut rng = rng(5);
    let mut like = |at| at + 3 * rand::RngExt::random_range(&mut rng, 0..66_u32);
    for _ in 0..20 {
        // These remainders pass both colourings.
        let cells = [(0, 0), (0, 1), (0, 2), (2, 2)].map(|(row, col)| (like(row), like(col)));
        let region = rectangle(200, 200).without(cells);
        assert_valid(&region.tile_within(Pieces::I, 5_000_000).unwrap(), &region, Pieces::I);
    }
}

#[test]
fn the_callers_coordinates_are_kept() {
    for origin in [7, 1_000_000, u32::MAX - 5] {
        let cells = rectangle(6, 6)
            .cells()
            .map(|at| (origin + at.row, origin + at.col))
            .collect::<Vec<_>>();
        let region = Region::from_cells(cells).unwrap();
        PIECE_SETS.into_iter().for_each(|pieces| assert_tiles(&region, pieces));
    }
}

#[test]
fn nothing_is_tiled_by_no_pieces() {
    for region in [Region::default(), rectangle(0, 7), rectangle(7, 0), drawn("## ##")] {
        assert_eq!(region.tile(Pieces::I).unwrap().trominoes(), []);
        assert_eq!(region.tilings(Pieces::L).count(), 1);
    }
}
