//! The Yut parsers never panic, and what they accept survives being written and read again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use yut_core::Rules;
use yut_parse::{replay, replay_with, write};

fuzz_target!(|input: &[u8]| {
    match replay(input) {
        Ok(read) => {
            assert_eq!(replay(write(&read)).unwrap(), read);
            assert_eq!(replay_with(input, Rules::STATEMENT).unwrap(), read);
        }
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    }
    if let Ok(read) = replay_with(input, Rules::FAMILY) {
        // A team that only lost throws is not written, so the moves are compared.
        assert_eq!(replay_with(write(&read), Rules::FAMILY).unwrap().moves(), read.moves());
    }
});
