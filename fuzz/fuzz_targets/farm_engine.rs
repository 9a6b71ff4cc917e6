//! The canonical layout is the naive model's, and the one with few holes is valid and no worse.

#![no_main]

use farm_tiling::{Cell, Farm};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [size, fields @ ..] = bytes else { return };
    let (rows, cols) = (u32::from(size % 6 + 1), u32::from(size / 6 % 6 + 1));
    let spots = (0..rows * cols).zip(fields.iter().map(|&byte| u32::from(byte % 50)));
    let scarecrows = spots
        .filter(|&(_, spot)| spot < 25)
        .map(|(i, spot)| Cell::new(i / cols * 5 + spot / 5, i % cols * 5 + spot % 5));
    let Ok(farm) = Farm::new(rows, cols, scarecrows) else { return };

    let model = naive_models::farm::Farm::new(&farm.to_string());
    let (canonical, few_holes) = (farm.layout(), farm.few_holes_layout());
    assert_eq!(Some(canonical.to_string()), model.layout());
    assert_eq!(model.check(&few_holes.to_string()), Some(few_holes.hole_count()));
    assert!((farm.hole_bound()..=canonical.hole_count()).contains(&few_holes.hole_count()));
});
