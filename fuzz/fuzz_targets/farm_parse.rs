//! No input makes the farm parsers panic, and a farm that is read survives being written.

#![no_main]

use farm_tiling::{Cell, Farm};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sample = Farm::new(2, 2, [Cell::new(2, 3)]).unwrap();
    // Random bytes are seldom a grid, so they also serve as edits to a good one.
    let edited = |text: String| {
        let mut text = text.into_bytes();
        for &[place, byte] in bytes.as_chunks().0 {
            let place = usize::from(place) % text.len();
            text[place] = byte;
        }
        text
    };
    for input in [bytes, &edited(farm_parse::write_farm(&sample))] {
        match farm_parse::farm(input) {
            Ok(farm) => assert_eq!(farm_parse::farm(farm_parse::write_farm(&farm)).unwrap(), farm),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
    for output in [bytes, &edited(farm_parse::answer(&sample).to_string())] {
        let holes = farm_parse::check(&sample, output).ok().map(|score| score.holes);
        // The naive model takes only tidy text.
        let tidy = |line: &[u8]| line.len() == 11 && line.iter().all(u8::is_ascii_graphic);
        if output.trim_ascii_end().split(|&byte| byte == b'\n').all(tidy) {
            let model = naive_models::farm::Farm::new(&sample.to_string());
            assert_eq!(holes, model.check(str::from_utf8(output.trim_ascii_end()).unwrap()));
        }
    }
});
