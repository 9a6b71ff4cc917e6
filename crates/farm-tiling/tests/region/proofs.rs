//! Regions that have no tiling get a proof.

use std::fmt::Write;

use farm_tiling::region::{NoTiling, Reason, Region};
use farm_tiling::{Cell, Pieces};

use crate::support::*;

#[track_caller]
fn reason(region: &Region, pieces: Pieces) -> Reason {
    match region.tile(pieces) {
        Err(NoTiling::Impossible(reason)) => reason,
        other => panic!("{other:?}\n{region}"),
    }
}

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
    let Reason::Search { cell } = reason(&rectangle(200, 200).without(fork), Pieces::All) else {
        panic!("no simple reason applies");
    };
    assert!(cell.row < 4 && cell.col < 4);
}

#[test]
fn a_neck_between_wide_rooms() {
    // An L on the door's cell takes two cells from one room and none from the other, but both
    // rooms have one cell to spare.
    let dumbbell = Region::from_fn(40, 81, |cell| cell.col != 40 || cell.row == 20).unwrap();
    assert!(matches!(reason(&dumbbell, Pieces::L), Reason::Search { .. }));
    assert_tiles(&dumbbell, Pieces::All);
}

#[test]
fn narrow_regions_are_always_settled() {
    let (mut rng, mut proved) = (rng(3), 0);
    for seed in 0..12 {
        for region in [rectangle(4, 300), rectangle(300, 5), ring(60, 3), maze(10, 2, seed)] {
            let region = blocked(region, seed as usize, &mut rng);
            for pieces in PIECE_SETS {
                let answer = region.tile(pieces);
                assert_ne!(answer, Err(NoTiling::GaveUp), "{pieces:?}\n{region}");
                proved +=
                    usize::from(matches!(answer, Err(NoTiling::Impossible(Reason::Search { .. }))));
            }
        }
    }
    assert!(proved > 5, "only {proved} needed a search");
}
