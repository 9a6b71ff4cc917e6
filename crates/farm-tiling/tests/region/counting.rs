//! Exact counts.

use farm_tiling::Pieces;
use farm_tiling::region::{BigUint, NoCount, NoTiling, Region};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn agrees_with_the_model((region, pieces) in cases(6, 5)) {
        prop_assert_eq!(region.count(pieces), Ok(model_tilings(&region, pieces).len().into()));
    }

    #[test]
    fn agrees_with_finding_listing_and_its_mirror_image((region, pieces) in cases(14, 7)) {
        let count = region.count(pieces).unwrap();
        let mirrored = Region::from_cells(region.cells().map(|cell| (cell.col, 20 - cell.row))).unwrap();
        prop_assert_eq!(&mirrored.count(pieces).unwrap(), &count);
        prop_assert_eq!(matches!(region.tile(pieces), Err(NoTiling::Impossible(_))), count == BigUint::ZERO);
        prop_assert_eq!(count.min(200_u32.into()), region.tilings(pieces).take(200).count().into());
    }
}

/// OEIS A233320, A351322 and A236577.
#[test]
fn published_counts() {
    for (rows, cols, pieces, expected) in [
        (6, 6, Pieces::All, 80_092_u64),
        (6, 9, Pieces::All, 45_832_761),
        (9, 12, Pieces::All, 20_574_308_184_277_971),
        (6, 6, Pieces::L, 162),
        (9, 5, Pieces::L, 384),
        (6, 6, Pieces::I, 64),
    ] {
        assert_eq!(rectangle(rows, cols).count(pieces), Ok(expected.into()));
    }
}

#[test]
fn counts_of_many_words() {
    // By L, a strip two cells wide falls into 2 × 3 blocks, with two tilings each.
    assert_eq!(rectangle(2, 3000).count(Pieces::L), Ok(BigUint::from(2_u8).pow(1000)));

    // By I, a strip three cells wide starts with one piece across or with three along.
    let mut counts = vec![BigUint::from(1_u8); 3];
    (3..=2000).for_each(|n| counts.push(&counts[n - 1] + &counts[n - 3]));
    assert_eq!(rectangle(2000, 3).count(Pieces::I).as_ref(), Ok(&counts[2000]));
}

#[test]
fn parts_multiply() {
    let blocks = Region::from_fn(90, 120, |cell| cell.row % 3 < 2 && cell.col % 4 < 3).unwrap();
    assert_eq!(blocks.count(Pieces::All), Ok(BigUint::from(3_u8).pow(900)));
    assert_eq!(Region::default().count(Pieces::All), Ok(1_u8.into()));
}

#[test]
fn a_winding_region_counts_as_narrow() {
    // A loop of cells can be cut into threes in three ways.
    assert_eq!(ring(301, 1).count(Pieces::All), Ok(3_u8.into()));
    let maze = maze(20, 3, 1);
    let mirrored = Region::from_cells(maze.cells().map(|cell| (99 - cell.col, cell.row))).unwrap();
    assert_eq!(maze.count(Pieces::I).unwrap(), mirrored.count(Pieces::I).unwrap());
}

#[test]
fn an_impossible_region_counts_as_zero_at_any_width() {
    assert_eq!(rectangle(100, 100).count(Pieces::All), Ok(BigUint::ZERO));
}

#[test]
fn a_wide_region_is_refused() {
    let refusal =
        |region: Region, memory| region.count_within(Pieces::All, u64::MAX, memory).unwrap_err();
    insta::assert_snapshot!(
        refusal(rectangle(18, 18), Region::DEFAULT_MEMORY),
        @"the connected part with cell (0, 0) is too wide to count in 256 MiB of memory"
    );
    insta::assert_snapshot!(
        refusal(rectangle(9, 12), 100_000),
        @"the connected part with cell (0, 0) is too wide to count in 100000 bytes of memory"
    );
    let ragged = refusal(planted(90, Pieces::All, 1), usize::MAX);
    assert!(matches!(ragged, NoCount::TooWide { memory: usize::MAX, .. }));
}

#[test]
fn a_square_just_past_the_limit_is_refused_before_any_step() {
    for (rows, cols, pieces) in [(15, 15, Pieces::All), (23, 24, Pieces::L), (23, 24, Pieces::I)] {
        let count = rectangle(rows, cols).count_within(pieces, 0, Region::DEFAULT_MEMORY);
        assert!(matches!(count, Err(NoCount::TooWide { .. })), "{pieces:?}");
    }
}

#[test]
fn a_long_region_is_refused() {
    insta::assert_snapshot!(
        rectangle(6, 30_000).count(Pieces::All).unwrap_err(),
        @"the region is too long to count in 2000000000 steps"
    );
}

#[test]
fn the_parts_share_one_budget() {
    let count = |squares: u32| {
        let region = Region::from_fn(6, 7 * squares, |cell| cell.col % 7 < 6).unwrap();
        region.count_within(Pieces::All, 10_000, Region::DEFAULT_MEMORY)
    };
    assert_eq!(count(1), Ok(80_092_u32.into()));
    assert_eq!(count(2), Err(NoCount::TooLong { steps: 10_000 }));
}
