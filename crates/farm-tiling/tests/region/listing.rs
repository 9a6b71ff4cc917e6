//! The iterator over all tilings.

use std::collections::HashSet;

use farm_tiling::Pieces;
use farm_tiling::region::{NoTiling, Reason, Region};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn lists_what_the_model_lists((region, pieces) in cases(5, 6)) {
        let mut listed: Vec<_> = region.tilings(pieces).map(|tiling| lettered_pieces(&tiling)).collect();
        listed.sort();
        prop_assert_eq!(listed, Vec::from_iter(model_tilings(&region, pieces)));
    }
}

#[test]
fn published_counts() {
    let listed = |rows, cols, pieces| rectangle(rows, cols).tilings(pieces).count();
    assert_eq!(PIECE_SETS.map(|pieces| listed(6, 6, pieces)), [80_092, 162, 64]);
    assert_eq!(listed(9, 5, Pieces::L), 384);
}

#[test]
fn a_wide_region_starts_with_the_found_tiling_and_keeps_going() {
    let holed = blocked(rectangle(90, 90), 30, &mut rng(4));
    for (region, pieces) in
        [(&holed, Pieces::All), (&holed, Pieces::L), (&rectangle(90, 91), Pieces::I)]
    {
        let mut tilings = region.tilings(pieces);
        let first: Vec<_> =
            (0..100).map(|_| tilings.next_within(1_000_000).unwrap().unwrap()).collect();
        assert_eq!(first[0], region.tile(pieces).unwrap());
        first.iter().for_each(|tiling| assert_valid(tiling, region, pieces));
        assert_eq!(HashSet::<_>::from_iter(first).len(), 100);
    }
}

#[test]
fn an_impossible_region_ends_at_once() {
    let mut tilings = rectangle(100, 100).tilings(Pieces::All);
    assert_eq!((tilings.why_empty(), tilings.next_within(0)), (None, Ok(None)));
    assert_eq!(tilings.why_empty(), Some(Reason::Area { cell: (0, 0).into(), area: 10_000 }));
}

#[test]
fn giving_up_skips_nothing() {
    let region = rectangle(6, 6);
    let (mut tilings, mut listed, mut pauses) = (region.tilings(Pieces::L), Vec::new(), 0);
    assert_eq!(tilings.next_within(3), Err(NoTiling::GaveUp));
    listed.extend(tilings.next());
    loop {
        match tilings.next_within(3) {
            Ok(Some(tiling)) => listed.push(tiling),
            Ok(None) => break,
            Err(_) => pauses += 1,
        }
    }
    assert!(pauses > 100);
    assert_eq!(listed, Vec::from_iter(region.tilings(Pieces::L)));
    assert_eq!((tilings.next(), tilings.why_empty()), (None, None));
}

#[test]
fn the_list_of_a_brick_bond_ends_after_its_one_tiling() {
    let bond =
        Region::from_fn(24, 18, |cell| cell.row % 2 == 0 || cell.col % 2 == cell.row / 2 % 2);
    let mut tilings = bond.unwrap().tilings(Pieces::All);
    assert!(tilings.next().is_some());
    assert_eq!(tilings.next_within(10_000_000), Ok(None));
}

#[cfg(feature = "count")]
#[test]
fn a_lattice_that_can_be_counted_can_be_listed() {
    const STEPS: u64 = 1_000_000;
    let mut counted = 0;
    for (seed, pieces) in (0..60).zip(PIECE_SETS.into_iter().cycle()) {
        let cols = 6 + seed as i64 % 13;
        let region = drawn(&naive_models::region_families::lattice(24, cols, kinds(pieces), seed));
        let Ok(count) = region.count_within(pieces, STEPS, usize::MAX) else { continue };
        counted += 1;
        let mut tilings = region.tilings(pieces);
        let next =
            |_| tilings.next_within(5 * STEPS).unwrap_or_else(|_| panic!("{pieces:?}\n{region}"));
        let listed: HashSet<_> = (0..3).map_while(next).collect();
        listed.iter().for_each(|tiling| assert_valid(tiling, &region, pieces));
        assert_eq!(count.min(3_u8.into()), listed.len().into(), "{pieces:?}\n{region}");
    }
    assert!(counted >= 30, "{counted}");
}
