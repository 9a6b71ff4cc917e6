//! Regular holes, as people draw them. Whatever can be counted can be found.

use farm_tiling::Pieces;
use farm_tiling::region::{NoTiling, Reason, Region};
use naive_models::region_families::lattice;

use crate::referee::assert_right;
use crate::support::*;

#[test]
fn narrow_lattices_are_settled_as_the_model_says() {
    for pieces in PIECE_SETS {
        let tiled = (0..60).filter(|&seed| {
            let region = drawn(&lattice(20, 3 + seed as i64 % 6, kinds(pieces), seed));
            let answer = region.tile_within(pieces, 3_000_000);
            assert_right(&answer, &region, pieces);
            answer.is_ok()
        });
        assert!(tiled.count() >= 10, "{pieces:?}");
    }
}

#[cfg(feature = "count")]
#[test]
fn wider_lattices_are_settled_as_their_counts_say() {
    let mut counted = 0;
    for (seed, pieces) in (0..40).flat_map(|seed| PIECE_SETS.map(|pieces| (seed, pieces))) {
        let region = drawn(&lattice(30, 9 + seed as i64 % 10, kinds(pieces), seed));
        let Ok(count) = region.count_within(pieces, 500_000, Region::DEFAULT_MEMORY) else {
            continue;
        };
        counted += 1;
        match region.tile_within(pieces, 3_000_000) {
            Ok(tiling) => assert_valid(&tiling, &region, pieces),
            Err(NoTiling::Impossible(_)) => assert_eq!(count.bits(), 0, "{pieces:?}{region:?}"),
            Err(NoTiling::GaveUp) => panic!("{pieces:?}: gave up{region:?}"),
        }
    }
    assert!(counted > 40, "only {counted} could be counted");
}

/// Without the sweep, a billion steps do not decide it.
#[test]
fn a_lattice_that_only_the_sweep_refutes() {
    let region = Region::from_fn(30, 114, |cell| cell.row % 4 != 2 || cell.col % 2 == 1).unwrap();
    let answer = region.tile_within(Pieces::I, 30_000_000);
    assert!(matches!(answer, Err(NoTiling::Impossible(Reason::Search { .. }))), "{answer:?}");
}
