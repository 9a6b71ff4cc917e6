//! The strategies keep their bounds, reach the rare rules, and shrink to small values.

use std::collections::BTreeSet;
use std::fmt::Debug;

use farm_tiling::region::Region;
use farm_tiling::strategies::{farms, regions, tileable_regions};
use farm_tiling::{Cell, Farm, Pieces};
use naive_models::farm::Reading;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

/// The shrunk value that `is_bad`, which must turn up within 300 cases.
#[track_caller]
fn smallest<T: Debug>(
    strategy: impl Strategy<Value = T>,
    seed: u64,
    is_bad: impl Fn(&T) -> bool,
) -> T {
    let config = Config {
        cases: 300,
        max_shrink_iters: 100_000,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&strategy, |value| {
        prop_assert!(!is_bad(&value));
        Ok(())
    });
    match result {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("no case was bad: {other:?}"),
    }
}

fn samples<T: Debug>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn misread_crossings_are_caught_on_a_few_fields() {
    for reading in [Reading::NoLookAhead, Reading::BendsSwapped] {
        for seed in 0..20 {
            let farm = smallest(farms(1..=5, 1..=5), seed, |farm| {
                let model = naive_models::farm::Farm::new(&farm.to_string());
                model.layout_by(reading) != Some(farm.layout().to_string())
            });
            assert!(farm.rows() * farm.cols() <= 9, "{reading:?} {farm:?}");
        }
    }
}

#[test]
fn small_farms_have_every_scarecrow_cell_and_the_sample() {
    let farms = samples(farms(1..=3, 1..=3), 200);
    let scarecrows = farms.iter().flat_map(Farm::scarecrows);
    assert_eq!(BTreeSet::from_iter(scarecrows.map(|cell| (cell.row % 5, cell.col % 5))).len(), 25);
    assert!(farms.contains(&Farm::new(2, 2, [Cell::new(2, 3)]).unwrap()));
}

#[test]
fn a_farm_shrinks_to_the_one_scarecrow_that_matters() {
    for seed in 0..10 {
        let farm = smallest(farms(1..=100, 1..=100), seed, |farm| {
            farm.scarecrows().any(|cell| (cell.row % 5, cell.col % 5) == (4, 3))
        });
        assert_eq!(farm, Farm::new(1, 1, [Cell::new(4, 3)]).unwrap());
    }
}

#[test]
fn farms_stay_valid_and_within_their_bounds() {
    let farm = smallest(farms(3..=30, 4..=9), 1, |farm| {
        assert!((3..=30).contains(&farm.rows()) && (4..=9).contains(&farm.cols()));
        Farm::new(farm.rows(), farm.cols(), farm.scarecrows()).as_ref() == Ok(farm)
    });
    assert_eq!(farm, Farm::new(3, 4, []).unwrap());
    for farm in samples(farms(1..=7, 3..=3), 200) {
        assert_eq!(Farm::new(farm.rows(), 3, farm.scarecrows()), Ok(farm));
    }
}

#[test]
fn a_region_shrinks_to_the_cells_that_matter() {
    let has_square = |region: &Region| {
        let square = |Cell { row, col }| [(row, col + 1), (row + 1, col), (row + 1, col + 1)];
        region.cells().any(|corner| square(corner).into_iter().all(|cell| region.contains(cell)))
    };
    assert_eq!(smallest(regions(1..=40, 1..=40), 1, has_square).to_string(), "..\n..");
    let region = smallest(regions(3..=40, 5..=40), 2, has_square);
    assert_eq!((region.rows(), region.cols(), region.area()), (3, 5, 4));
}

#[test]
fn tileable_regions_keep_a_tiling_as_they_shrink() {
    for pieces in [Pieces::All, Pieces::L, Pieces::I] {
        for region in samples(tileable_regions(0..=9, 0..=9, pieces), 100) {
            assert!(region.tile(pieces).is_ok(), "{region:?}");
        }
        // A step that lost the tiling would count as bad too, and would end up smaller.
        let region = smallest(tileable_regions(1..=9, 1..=9, pieces), 1, |region| {
            region.area() > 9 || region.tile(pieces).is_err()
        });
        assert_eq!(region.area(), 12);
    }
}

#[test]
#[should_panic = "expected a range of sides within 1..=1000, found 0..=3"]
fn a_farm_has_fields() {
    drop(farms(0..=3, 1..=3));
}
