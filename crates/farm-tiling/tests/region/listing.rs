//! The iterator over all tilings.

use std::collections::HashSet;

use farm_tiling::Pieces;
use farm_tiling::region::NoTiling;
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
    assert_eq!(rectangle(100, 100).tilings(Pieces::All).next_within(0), Ok(None));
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
    assert_eq!(tilings.next(), None);
}
