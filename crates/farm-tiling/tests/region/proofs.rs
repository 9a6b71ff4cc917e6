//! Regions that have no tiling get a proof.

use std::fmt::Write;

use farm_tiling::region::{NoTiling, Reason, Region, Tiling};
use farm_tiling::{Cell, Pieces};
use naive_models::region::Kinds;
use naive_models::region_families;

use crate::referee::assert_right;
use crate::support::*;

#[test]
fn messages() {
    let cases = [
        (drawn("...#. ...#."), Pieces::All),
        (drawn("... .## .## .##"), Pieces::L),
        (rectangle(8, 8).without([(0, 0)]), Pieces::I),
        (rectangle(8, 8).without([(0, 7)]), Pieces::I),
        (rectangle(3, 5), Pieces::L),
        (drawn("#.## .... #.##"), Pieces::All),
    ];
    let mut text = String::new();
    for (region, pieces) in cases {
        assert_right(&region.tile(pieces), &region, pieces);
        writeln!(text, "{region}\n{pieces:?}: {}\n", region.tile(pieces).unwrap_err()).unwrap();
    }
    writeln!(text, "{}", rectangle(9, 9).tile_within(Pieces::All, 5).unwrap_err()).unwrap();
    insta::assert_snapshot!(text);
}

#[test]
fn simple_reasons_need_no_budget() {
    let area = Reason::Area { cell: Cell::new(0, 0), area: 100 };
    assert_eq!(rectangle(10, 10).tile_within(Pieces::All, 0), Err(area.into()));
}

#[test]
fn a_pocket_in_a_wide_region() {
    // Three dead ends meet in one cell.
    let fork = [(0, 0), (0, 2), (1, 3), (2, 0), (2, 2), (90, 90), (91, 91)];
    let region = rectangle(200, 200).without(fork);
    let answer = region.tile_within(Pieces::All, 100_000);
    let Err(NoTiling::Impossible(Reason::Search { cell })) = answer else { panic!("{answer:?}") };
    assert!(cell.row < 4 && cell.col < 4);
    assert_right(&answer, &region, Pieces::All);
}

#[test]
fn a_door_between_wide_rooms() {
    // An L on the door's cell takes two cells from one room and none from the other, but both
    // rooms have one cell to spare.
    let dumbbell = Region::from_fn(40, 81, |cell| cell.col != 40 || cell.row == 20).unwrap();
    let answer = dumbbell.tile_within(Pieces::L, 1_000_000);
    let Err(NoTiling::Impossible(Reason::Search { cell })) = answer else { panic!("{answer:?}") };
    assert!(cell.row == 20 && cell.col.abs_diff(40) <= 1, "{cell} is not at the door");
    assert_tiles(&dumbbell, Pieces::All);
}

#[test]
fn narrow_regions_are_settled_as_the_model_says() {
    let mut rng = rng(3);
    let mut searched = 0;
    for seed in 0..24 {
        for region in [rectangle(100, 4), rectangle(60, 5), ring(15, 2), maze(4, 2, seed)] {
            let region = blocked(region, seed as usize / 2, &mut rng);
            for pieces in PIECE_SETS {
                let answer = region.tile(pieces);
                assert_right(&answer, &region, pieces);
                searched += usize::from(needed_a_search(&answer));
            }
        }
    }
    assert!(searched > 20, "only {searched} needed a search");
}

/// No simple reason applies to these, and the obstacle is seldom in one place.
#[test]
fn scattered_holes_are_settled_as_the_model_says() {
    let mut searched = 0;
    for seed in 0..40 {
        let region = drawn(&region_families::scattered(12, Kinds::I, 2, seed));
        let answer = region.tile(Pieces::I);
        assert_right(&answer, &region, Pieces::I);
        searched += usize::from(needed_a_search(&answer));
    }
    assert!((5..35).contains(&searched), "{searched} of 40 have no tiling");
}

#[test]
fn a_hard_part_does_not_hide_an_impossible_one() {
    let hard = region_families::planted(99, 99, Kinds::I, 12, 1);
    let impossible = include_str!("../../../../testdata/region/i-impossible-30.txt");
    let padded = impossible.lines().map(|row| format!("{row:#<99}\n"));
    let both = drawn(&format!("{hard}{}\n{}", "#".repeat(99), String::from_iter(padded)));
    let answer = both.tile_within(Pieces::I, 20_000_000);
    let Err(NoTiling::Impossible(Reason::Search { cell })) = answer else { panic!("{answer:?}") };
    assert!(cell.row >= 100);
}

fn needed_a_search(answer: &Result<Tiling, NoTiling>) -> bool {
    matches!(answer, Err(NoTiling::Impossible(Reason::Search { .. })))
}
