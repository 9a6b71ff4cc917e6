//! The optional features.

#[cfg(feature = "rand")]
#[test]
fn random_farms_keep_close_to_their_density() {
    use farm_tiling::{Farm, FarmError};
    use rand::SeedableRng;

    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut bare = |density| Farm::random(50, 50, density, &mut rng).map(|farm| farm.bare_fields());
    assert_eq!((bare(0.0), bare(1.0)), (Ok(2499), Ok(0)));
    assert!((400..600).contains(&bare(0.8).unwrap()));
    assert_eq!([-0.1, 1.1, f64::NAN].map(bare), [Err(FarmError::Density); 3]);
}

#[cfg(feature = "svg")]
#[test]
fn a_picture_draws_everything_once() {
    let layout = crate::support::seeded(50, 50, 0.5, 1).layout();
    let (fences, rings) = (2 * 51, 2 * layout.hole_count());
    let things = layout.sprinklers().count() + layout.farm().scarecrows().count();
    assert_eq!(layout.to_svg().matches('M').count(), fences + rings + things);
}

#[cfg(feature = "serde")]
mod serde {
    use farm_tiling::{Cell, Farm, Layout};
    use serde_json::{from_value, json, to_value};

    use crate::support::seeded;

    #[test]
    fn farms_are_validated() {
        let farm = |cols| json!({"rows": 1, "cols": cols, "scarecrows": [{"row": 2, "col": 3}]});
        assert_eq!(to_value(Farm::new(1, 1, [Cell::new(2, 3)]).unwrap()).unwrap(), farm(1));
        assert!(from_value::<Farm>(farm(4)).is_ok());
        assert!(from_value::<Farm>(farm(2)).unwrap_err().to_string().contains("no layout"));
    }

    #[test]
    fn layouts_come_back_the_same() {
        for farm in [seeded(6, 7, 0.5, 1), seeded(9, 1, 0.2, 2), seeded(1, 9, 0.2, 3)] {
            for layout in [farm.layout(), farm.few_holes_layout()] {
                assert_eq!(from_value::<Layout>(to_value(&layout).unwrap()).unwrap(), layout);
            }
        }
    }

    #[test]
    fn altered_layouts_are_refused() {
        let at = |cells: [(u32, u32); 3]| to_value(cells.map(Cell::from)).unwrap();
        for (path, value) in [
            ("/sprinklers/0/letter", json!("z")),
            ("/sprinklers/0/cells", at([(4, 4), (4, 5), (5, 4)])),
            ("/sprinklers/0/cells", at([(0, 9), (0, 10), (0, 11)])),
            ("/sprinklers", json!([])),
            ("/holes", json!([])),
        ] {
            let mut data = to_value(seeded(2, 2, 0.0, 1).layout()).unwrap();
            *data.pointer_mut(path).unwrap() = value;
            assert!(from_value::<Layout>(data).is_err(), "{path}");
        }
    }
}
