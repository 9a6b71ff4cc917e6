//! The layout with few holes.

use farm_tiling::strategies::farms;
use proptest::prelude::*;

use crate::support::{assert_sound, config, model, seeded};

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn it_is_valid_and_between_the_bound_and_the_canonical_layout(farm in farms(1..=10, 1..=10)) {
        let layout = farm.few_holes_layout();
        assert_sound(&layout);
        prop_assert!((farm.hole_bound()..=farm.layout().hole_count()).contains(&layout.hole_count()));
    }

    #[test]
    fn it_is_the_best_possible_on_tiny_farms(farm in farms(1..=3, 1..=3)) {
        prop_assert_eq!(farm.few_holes_layout().hole_count(), model(&farm).fewest_holes());
    }
}

#[test]
fn a_half_guarded_farm_comes_within_a_fifth_of_the_bound() {
    let farm = seeded(40, 40, 0.5, 1);
    let layout = farm.few_holes_layout();
    assert_sound(&layout);
    assert!(layout.hole_count() * 5 <= farm.hole_bound() * 6, "{} holes", layout.hole_count());
    assert_eq!(layout, farm.few_holes_layout());
    assert_ne!(layout, farm.layout());
}
