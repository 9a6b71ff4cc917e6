//! The parser never panics, and what it accepts survives being written and read again.
#![no_main]

use linkpop_parse::{END, Error, cases, positions, write_case};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let strict: Result<Vec<_>, Error> = cases(bytes).and_then(Iterator::collect);
    match positions(bytes).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(boards) => {
            let is_full = boards.iter().all(|board| board.blocks_left() == board.size().area());
            assert_eq!(strict.ok().as_ref(), is_full.then_some(&boards));
            let text: String = boards.iter().map(|board| write_case(board).unwrap()).collect();
            assert!(positions(&(text + END)).unwrap().checked().unwrap().eq(boards));
        }
        Err(error) => {
            assert!(strict.is_err());
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
});
