//! No input makes the region parser panic, and a region that is read survives being written.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match farm_parse::region(bytes) {
        Ok(region) => {
            assert_eq!(farm_parse::region(farm_parse::write_region(&region)).unwrap(), region);
        }
        Err(error) => assert!(error.to_string().starts_with("line ")),
    }
});
