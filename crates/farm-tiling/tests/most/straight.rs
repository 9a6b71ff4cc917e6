//! What only straight pieces need: prices, parallel pieces and large sweeps.

use farm_tiling::Pieces;

use crate::support::{aztec_diamond, checked, holed, proved};

/// Row by row, a diamond leaves two cells for each step of its order, or two more.
#[test]
fn a_diamond_is_covered_at_least_as_well_as_by_rows() {
    for (order, by_rows) in [(150, 300), (151, 304), (152, 306)] {
        let region = aztec_diamond(order);
        let covering = region.cover_most_within(Pieces::I, 0, 0);
        assert!(checked(&covering, &region, Pieces::I).0 <= by_rows, "order {order}");
    }
}

/// The bounds that are expected are those of the linear program, rounded up.
#[test]
fn prices_bound_what_colourings_and_obstacles_cannot() {
    for (order, bound) in [(9, 15), (10, 16), (16, 22)] {
        let covering = aztec_diamond(order).cover_most_within(Pieces::I, 1 << 27, 0);
        assert_eq!(covering.lower_bound(), bound, "order {order}");
    }
}

#[test]
fn prices_let_the_sweep_settle_wider_regions() {
    assert_eq!(proved(&aztec_diamond(9), Pieces::I), 18);
    proved(&holed(60, 18, 0.15, 1), Pieces::I);
}

/// Prices give 18, and the memory is too small to look for a cover that leaves 21.
#[test]
fn a_sweep_that_cannot_settle_a_part_still_raises_its_bound() {
    let region = aztec_diamond(12);
    let covering = region.cover_most_within(Pieces::I, 1 << 28, 16 << 20);
    assert_eq!(checked(&covering, &region, Pieces::I), (24, 21));
}

/// The sweep has to split its tables, and to make them again on its way back.
#[test]
fn a_tight_memory_limit_gives_the_same_answer() {
    let region = holed(100, 10, 0.1, 4);
    let fewest = proved(&region, Pieces::I);
    let within =
        |memory| checked(&region.cover_most_within(Pieces::I, 1 << 29, memory), &region, Pieces::I);
    assert_eq!(within(4 << 20), (fewest, fewest));
    let (uncovered, bound) = within(0);
    assert!(bound < fewest && fewest < uncovered, "it takes a sweep to find and prove this one");
}
