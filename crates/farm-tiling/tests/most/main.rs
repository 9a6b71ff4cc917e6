//! Covering the most.

mod methods;
mod straight;
mod support;

use farm_tiling::region::Region;
use farm_tiling::strategies::{regions, tileable_regions};
use farm_tiling::{Cell, Pieces};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{aztec_diamond, centred, checked, fewest_uncovered, holed, proved, rectangle};

const PIECE_SETS: [Pieces; 3] = [Pieces::All, Pieces::L, Pieces::I];

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(16);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(120))]

    /// Without memory there is no sweep, so the bound rests on the other methods alone.
    #[test]
    fn the_naive_answer_is_met_and_bounded_at_any_budget(region in regions(1..=8, 1..=5)) {
        for pieces in PIECE_SETS {
            let fewest = fewest_uncovered(&region, pieces);
            prop_assert_eq!(proved(&region, pieces), fewest);
            for (steps, memory) in [(0, 0), (100, 1 << 20), (20_000, 1 << 20), (2_000_000, 0)] {
                let covering = region.cover_most_within(pieces, steps, memory);
                let (uncovered, bound) = checked(&covering, &region, pieces);
                prop_assert!(bound <= fewest && fewest <= uncovered, "{covering:?}");
            }
        }
    }

    #[test]
    fn nothing_is_left_where_there_is_a_tiling(region in tileable_regions(1..=24, 1..=24, Pieces::I)) {
        prop_assert_eq!(proved(&region, Pieces::I), 0);
    }
}

#[test]
fn known_values() {
    assert_eq!(proved(&rectangle(8, 8), Pieces::I), 1);
    assert_eq!(proved(&aztec_diamond(3), Pieces::I), 6);
    assert_eq!(proved(&rectangle(3, 3), Pieces::L), 3);
    assert_eq!(proved(&rectangle(0, 0), Pieces::All), 0);
}

#[test]
fn a_rectangle_leaves_only_what_its_area_does() {
    for (rows, cols) in (100..106).flat_map(|rows| (40..46).map(move |cols| (rows, cols))) {
        for pieces in PIECE_SETS {
            assert_eq!(proved(&rectangle(rows, cols), pieces) as u32, rows * cols % 3);
        }
    }
    assert_eq!(proved(&rectangle(500, 500), Pieces::I), 1);
    assert_eq!(proved(&rectangle(2, 5000), Pieces::I), 4);
    assert_eq!(proved(&rectangle(3, 5001), Pieces::L), 3);
}

#[test]
fn ordinary_large_regions_are_proved() {
    let disc = centred(200, |row, col| row * row + col * col <= 200 * 200);
    let four_parts = centred(203, |row, col| row > 0 && col > 0);
    for pieces in [Pieces::All, Pieces::L] {
        assert_eq!(proved(&disc, pieces), disc.area() % 3);
        assert!(proved(&holed(300, 300, 0.1, 1), pieces) > 3);
    }
    for pieces in PIECE_SETS {
        assert_eq!(proved(&four_parts, pieces), 4);
        proved(&holed(300, 300, 0.0001, 2), pieces);
    }
}

/// The local search does not settle these, and they are too wide to sweep.
#[test]
fn the_finder_settles_hard_regions_either_way() {
    let drawn = |text: &str| {
        let rows = Vec::from_iter(text.lines().map(str::as_bytes));
        Region::from_fn(30, 30, |cell| rows[cell.row as usize][cell.col as usize] == b'.').unwrap()
    };
    let tileable = drawn(include_str!("../../../../testdata/region/i-tileable-30.txt"));
    let covering = tileable.cover_most_within(Pieces::I, 1 << 28, 0);
    assert_eq!(checked(&covering, &tileable, Pieces::I), (0, 0));
    let impossible = drawn(include_str!("../../../../testdata/region/i-impossible-30.txt"));
    assert_eq!(impossible.cover_most_within(Pieces::I, 1 << 28, 0).lower_bound(), 3);
}

#[test]
fn long_narrow_regions_are_proved() {
    for pieces in PIECE_SETS {
        let region = holed(300, 6, 0.2, 3);
        let covering = region.cover_most_within(pieces, 1 << 24, Region::DEFAULT_MEMORY);
        let fewest = fewest_uncovered(&region, pieces);
        assert_eq!(checked(&covering, &region, pieces), (fewest, fewest));
    }
}

#[test]
fn a_strip_is_proved_in_half_the_steps_that_its_cells_add_to_the_budget() {
    for (pieces, chance) in [(Pieces::All, 0.2), (Pieces::L, 0.2), (Pieces::I, 0.1)] {
        for (rows, cols) in [(2000, 8), (8, 2000)] {
            let region = holed(rows, cols, chance, 4);
            let steps = 2000 * region.area() as u64;
            assert!(region.cover_most_within(pieces, steps, 4 << 20).is_best(), "{pieces} {rows}");
        }
    }
}

#[test]
fn uncovered_cells_show_in_text_and_picture() {
    let region = Region::from_cells([(5, 1), (5, 2), (5, 3), (6, 1)]).unwrap();
    let covering = region.cover_most(Pieces::I);
    assert_eq!(covering.uncovered(), [Cell::new(6, 1)]);
    assert_eq!(format!("{covering:?}"), "2 × 3 from (5, 1)\naaa\n.##\nlower bound: 1\n");
    #[cfg(feature = "svg")]
    assert!(covering.to_svg().contains(r##"d="M0 1h0" stroke="#d7263d""##));
}

#[cfg(feature = "serde")]
#[test]
fn serde_round_trips_and_validates() {
    use farm_tiling::region::Covering;
    use serde_json::{from_value, json, to_value};

    let covering = rectangle(2, 4).without([(1, 3)]).cover_most(Pieces::I);
    let saved = to_value(&covering).unwrap();
    assert_eq!(from_value::<Covering>(saved.clone()).unwrap(), covering);
    let outside = [(1, 1), (1, 2), (1, 3)].map(Cell::from);
    for (path, value, fault) in [
        ("/lower_bound", json!(2), "expected a lower bound of at most 1, found 2"),
        ("/trominoes/0", saved["trominoes"][1].clone(), "two pieces cover cell (1, 0)"),
        ("/trominoes/1", json!(outside), "a piece covers cell (1, 3), which is not in the region"),
    ] {
        let mut altered = saved.clone();
        *altered.pointer_mut(path).unwrap() = value;
        assert_eq!(from_value::<Covering>(altered).unwrap_err().to_string(), fault);
    }
}
