//! What only straight pieces need: outlines, the presolve, the LP bound, parallel pieces and large sweeps.

use farm_tiling::Pieces;

use crate::support::{aztec_diamond, centred, checked, holed, proved};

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
fn the_lp_bound_proves_more_than_the_colourings() {
    for (order, bound) in [(9, 15), (10, 16), (16, 22)] {
        let covering = aztec_diamond(order).cover_most_within(Pieces::I, 1 << 27, 0);
        assert_eq!(covering.lower_bound(), bound, "order {order}");
    }
}

#[test]
fn shapes_without_holes_are_proved_by_their_outlines() {
    let disc = |side| centred(side, |row, col| row * row + col * col <= side * side);
    for side in 10..=80 {
        proved(&disc(side), Pieces::I);
    }
    assert_eq!(proved(&disc(500), Pieces::I), 98);
    for (order, fewest) in [(9, 18), (13, 25), (50, 102), (51, 102)] {
        assert_eq!(proved(&aztec_diamond(order), Pieces::I), fewest);
    }
    proved(&centred(200, |row, col| row <= 170 && 5 * row + 9 * col <= 1700), Pieces::I);
    proved(&centred(200, |row, col| row.isqrt() + col.isqrt() <= 18), Pieces::I);
}

/// A hole can stand for a gap, but for no more than one.
#[test]
fn a_hole_lowers_the_bound_of_an_outline_by_one() {
    let region = aztec_diamond(51).without([(40, 50)]);
    assert_eq!(region.cover_most_within(Pieces::I, 1 << 27, 1 << 20).lower_bound(), 101);
}

#[test]
fn the_gaps_of_scattered_holes_meet_until_only_those_of_the_colouring_are_left() {
    for (side, chance) in [(100, 0.005), (200, 0.001), (400, 0.0002)] {
        proved(&holed(side, side, chance, 1), Pieces::I);
    }
}

/// An integer solver finds the same 63.
#[test]
fn regions_with_holes_are_proved_well_past_the_width_of_a_plain_sweep() {
    for (cols, chance, fewest) in [(18, 0.15, 63), (22, 0.06, 24)] {
        assert_eq!(proved(&holed(60, cols, chance, 1), Pieces::I), fewest);
    }
}

#[test]
fn a_narrow_beam_improves_the_cover_where_the_limits_allow_no_proof() {
    let region = holed(200, 12, 0.05, 2);
    let within = |memory| {
        checked(&region.cover_most_within(Pieces::I, 33_000_000, memory), &region, Pieces::I)
    };
    let (uncovered, bound) = within(4 << 20);
    assert!(bound < uncovered && uncovered < within(0).0, "{uncovered} {bound}");
}
