//! The canonical layout.

use farm_tiling::strategies::farms;
use farm_tiling::{Cell, Farm};
use proptest::prelude::*;

use crate::support::{assert_sound, config, model, seeded};

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn it_agrees_with_the_naive_model(farm in farms(1..=7, 1..=7)) {
        let layout = farm.layout();
        prop_assert_eq!(Some(layout.to_string()), model(&farm).layout());
        assert_sound(&layout);
    }
}

#[test]
fn farms_that_fill_several_buffers_agree_with_the_naive_model() {
    for farm in [seeded(31, 32, 0.5, 1), seeded(2, 1000, 0.3, 2), seeded(1000, 1, 0.7, 3)] {
        assert_eq!(Some(farm.layout().to_string()), model(&farm).layout());
    }
}

#[test]
fn the_contests_sample_follows_the_procedure_here() {
    let farm = Farm::new(2, 2, [Cell::new(2, 3)]).unwrap();
    insta::assert_snapshot!(format!("{farm}\n\n{}", farm.layout()));
}
