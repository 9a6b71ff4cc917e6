//! The parsers never panic, and what they accept survives being written and read again.
#![no_main]

use linkpop_engine::{Board, Heading};
use linkpop_parse::{
    END, Error, Level, cases, level, positions, shape, write_case, write_position,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let strict: Result<Vec<Board>, Error> = cases(bytes).and_then(Iterator::collect);
    match positions(bytes).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(boards) => {
            let text: String = boards.iter().map(write_position).collect();
            // The judge's reading differs only in the case of the symbols.
            if let Ok(strict) = strict {
                let judged: String =
                    strict.iter().map(|board| write_case(board).unwrap()).collect();
                assert_eq!(judged, text.to_ascii_uppercase());
            }
            assert!(positions(&(text + END)).unwrap().checked().unwrap().eq(boards));
        }
        Err(error) => {
            assert!(strict.is_err());
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
    for empty in [None, Some("0"), Some("-1")] {
        if let Ok(Level { board, .. }) = level(bytes, Heading::Down, empty) {
            assert_eq!(level(board.to_string(), Heading::Down, Some(".")).unwrap().board, board);
            assert_eq!(shape(bytes, empty).unwrap().size(), board.size());
        }
    }
});
