//! Decoding, tokens and messages, through a grammar of two numbers on a line.

use insta::assert_snapshot;
use judge_text::{Error, ErrorKind, Fault, Location, MAX_INPUT_BYTES, Text, line_end, number};
use nom::sequence::terminated;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn size(input: impl AsRef<[u8]>) -> Result<(usize, usize), Error> {
    let sides = (number("a height", 1..=30), number("a width", 1..=30));
    Text::decode(input.as_ref())?.parse(terminated(sides, line_end))
}

fn refusal(input: impl AsRef<[u8]>) -> Error {
    size(input).unwrap_err()
}

#[test]
fn white_space_and_byte_order_marks_change_nothing() {
    for text in ["3 4", "\u{feff}3 4\r\n", "\n\n \t3\u{a0}\u{3000}4 \r\r", "3 4\r\n\x1a\r\n"] {
        assert_eq!(size(text).unwrap(), (3, 4), "{text:?}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}3 4\r\n".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(size(bytes).unwrap(), (3, 4));
    }
}

#[test]
fn each_kind_of_line_break_counts_once() {
    for text in ["\n\n3 x", "\r\n\r\n3 x", "\r\r3 x", "\r\n\n3\u{a0}x"] {
        assert_eq!(refusal(text).position(), Location { line: 3, column: 3 }, "{text:?}");
    }
}

#[test]
fn kinds_tell_mistakes_apart() {
    let kinds = ["", "3\n", "3\n4", "3 +4", "3 0", "99999999999999999999999 1"].map(refusal);
    use ErrorKind::{CutOff, Limit, Syntax};
    assert_eq!(kinds.map(|error| error.kind()), [CutOff, CutOff, Syntax, Syntax, Limit, Limit]);
}

#[test]
fn messages() {
    let long = format!("3{}{}", " ".repeat(100), "x".repeat(100));
    let too_large = vec![b'y'; MAX_INPUT_BYTES + 1];
    let inputs: [&[u8]; 8] = [
        b"",
        b"3\n4",
        b"3 4 5",
        b"3 4\nmore",
        b"3\t\x1b[2J",
        b"3 \xb5\xb5",
        long.as_bytes(),
        &too_large,
    ];
    assert_snapshot!(inputs.map(|input| refusal(input).to_string()).join("\n\n"));
}

#[test]
fn decoding_stops_soon_after_malformed_bytes() {
    for start in [&b""[..], b"3 4\n", b"\xff\xfe"] {
        let input = [start, &vec![0xd8; 8 << 20]].concat();
        assert!(Text::decode(&input).unwrap().as_str().len() < 1 << 20);
        assert_eq!(refusal(input).found(), "bytes that are not UTF-8");
    }
}

#[test]
fn long_inputs_are_decoded_up_to_their_last_byte() {
    let text = format!("\u{feff}{}3 4", "\u{3000}\n".repeat(100_000));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(size(&utf16).unwrap(), (3, 4));
    for input in [[&utf16[..], b" \0\0"].concat(), [text.as_bytes(), b" \xea"].concat()] {
        assert_eq!(refusal(input).position(), Location { line: 100_001, column: 5 });
    }
}

#[test]
fn a_broken_rule_comes_back_typed_and_the_caret_allows_for_wide_letters() {
    let text = Text::decode("윷 x".as_bytes()).unwrap();
    let cause = "x".parse::<u8>().unwrap_err();
    let error = text.error(Fault::expected_char(&text.as_str()[4..], "a digit").breaking(cause));
    assert_eq!(error.kind(), ErrorKind::Rule);
    assert!(error.rule::<std::num::ParseIntError>().is_some());
    assert!(error.rule::<std::fmt::Error>().is_none());
    assert_snapshot!(error, @r"
    line 1, column 3: expected a digit, found `x`
    1 | 윷 x
      |    ^
    note: invalid digit found in string
    ");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn messages_stay_short_and_plain(junk in prop::collection::vec(any::<u8>(), 0..2000)) {
        let message = refusal([b"3 ?", &junk[..]].concat()).to_string();
        prop_assert_eq!(message.lines().count(), 3);
        prop_assert!(message.len() < 1000);
        prop_assert!(!message.contains(|c: char| c.is_control() && c != '\n'));
    }
}
