//! Exact counts.

use std::collections::HashMap;

use farm_tiling::region::{BigUint, NoTiling, Region};
use farm_tiling::{Cell, Pieces, Tromino};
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

/// Their tables are split into sheets. The values are those of version 0.1.0, which had none.
#[test]
fn counts_of_wide_regions() {
    for (side, pieces, expected) in [
        (12, Pieces::All, "17735061025562799941630"),
        (18, Pieces::L, "15105645789047859299613180380516"),
        (18, Pieces::I, "209087783283413477232"),
    ] {
        assert_eq!(rectangle(side, side).count(pieces).unwrap().to_string(), expected);
    }
}

#[test]
fn wide_regions_with_holes_agree_with_a_plain_count() {
    let mut rng = rng(3);
    for (rows, cols, holes, pieces) in [(30, 9, 6, Pieces::All), (15, 13, 3, Pieces::L)] {
        let region = blocked(rectangle(rows, cols), holes, &mut rng);
        let expected = plain_count(&region, pieces);
        assert!(expected > u32::MAX.into());
        assert_eq!(region.count(pieces), Ok(expected));
    }
    let region = rectangle(15, 15).without([(4, 4), (4, 5), (4, 6), (8, 10), (9, 10), (10, 10)]);
    assert_eq!(region.count(Pieces::I), Ok(plain_count(&region, Pieces::I)));
}

/// Covers the cells in reading order, with a map from the cells covered ahead to the number of ways.
fn plain_count(region: &Region, pieces: Pieces) -> BigUint {
    let mut ways = HashMap::from([(0_u64, BigUint::from(1_u8))]);
    let index = |cell: Cell| cell.row * region.cols() + cell.col;
    for cell in
        (0..region.rows()).flat_map(|row| (0..region.cols()).map(move |col| Cell::new(row, col)))
    {
        let masks: Vec<u64> = (pieces.shapes().iter())
            .filter_map(|&shape| Tromino::new(cell, shape))
            .filter(|piece| piece.cells().iter().all(|&covered| region.contains(covered)))
            .map(|piece| piece.cells().iter().map(|&it| 1 << (index(it) - index(cell))).sum())
            .collect();
        let mut next = HashMap::<u64, BigUint>::new();
        for (ahead, count) in ways {
            let choices = if ahead & 1 == 1 || !region.contains(cell) { &[0][..] } else { &masks };
            for mask in choices.iter().filter(|&mask| ahead & mask == 0) {
                *next.entry((ahead | mask) >> 1).or_default() += &count;
            }
        }
        ways = next;
    }
    ways.remove(&0).unwrap_or_default()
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
