//! The judge's text, as people save it and as they get it wrong.

use linkpop_engine::{Board, Heading, strategies};
use linkpop_parse::{
    Cases, END, Error, ErrorKind, board, cases, grid, level, position, positions, shape,
    write_case, write_position,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const CLEAN: &str = "2 3\nAD AU CL\nHS GU ZR\n1 1\nBS\n0 0\n";

fn read(input: impl AsRef<[u8]>) -> Result<Vec<Board>, Error> {
    cases(&input)?.collect()
}

#[test]
fn every_way_of_saving_reads_alike() {
    let expected = ["AD AU CL\nHS GU ZR", "BS"].map(|rows| rows.parse::<Board>().unwrap());
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let texts = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('\n', "\n  "),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "   "),
        CLEAN.replace(' ', "\u{a0}"),
        format!("\n{}", CLEAN.replace('\n', "\n \n")),
        CLEAN.trim_end().to_owned(),
        format!("{CLEAN}\x1a"),
        CLEAN.to_lowercase(),
        CLEAN.replace(END, ""),
        marked.clone(),
    ];
    for text in texts {
        assert_eq!(read(&text).unwrap(), expected, "{text:?}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = marked.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read(bytes).unwrap(), expected);
    }
}

#[test]
fn the_end_line_alone_is_an_input_of_no_cases() {
    assert_eq!(read(END).unwrap(), []);
}

#[test]
fn every_message() {
    let long_line = format!("1 30\n{}A?", "AS ".repeat(29));
    let mistakes = [
        "",
        "Link and Pop\n1 1\nAS",
        "1",
        "1\nAS",
        "1 1 AS",
        "0 3\n",
        "3 0\n",
        "31 1\n",
        "999999999999999999999999 1\n",
        "-1 1\n",
        "1 1\nAS\n0",
        "2 2\nAS AS\n",
        "2 2\nAS AS\n0 0\n",
        "2 2\nAS\nAS AS",
        "1 2\nAS",
        "1 2\nAS AS AS",
        "1 2\nAS  AS AS",
        "1 1\nAS\nAS\n0 0",
        "1 2\nAS AX",
        "1 2\nA AS",
        "1 2\nAS A",
        "1 2\nASAS",
        "1 2\nAS,AS",
        "1 2\nAS 7S",
        "1 2\n7S AS",
        "1 2\nAS ..",
        "1 2\nAS 가S",
        "1 2\nAS \x1b[2J",
        &long_line,
        "1 1\nAS\n0 0\n1 1\nAS",
        "2 2\nAS BS\nbS AS",
        "1 2\nAS ##",
        "1 2 down\nAD AD",
    ];
    let mut messages =
        mistakes.map(|text| format!("{text:?}\n{}", read(text).unwrap_err())).to_vec();
    messages.push(format!("not UTF-8\n{}", read(b"1 1\n\xffS").unwrap_err()));
    messages.push(format!("one board\n{}", board(CLEAN).unwrap_err()));
    messages.push(format!("a position\n{}", position("1 2\nAS .").unwrap_err()));
    let against_the_mode = position("1 2 inward-horizontal\nAL AL").unwrap_err();
    messages.push(format!("a mode\n{against_the_mode}"));
    messages.push(format!("no such mode\n{}", position("1 1 dwon\nAD").unwrap_err()));
    messages.push(format!("writing\n{}", write_case(&"aS".parse().unwrap()).unwrap_err()));
    insta::assert_snapshot!(messages.join("\n\n"));
}

#[test]
fn symbols_that_differ_only_in_case_are_never_merged() {
    let shown = |read: Result<Board, Error>| read.ok().map(|board| board.to_string());
    for (blocks, by_judge, as_position) in [
        ("as bs", Some("AB"), "AB"),
        ("aS bS", Some("AB"), "ab"),
        ("aS Bs", Some("AB"), "aB"),
        ("AS aS", None, "Aa"),
        ("as\u{a0}As", None, "aA"),
    ] {
        let text = format!("1 2\n{blocks}");
        assert_eq!(shown(board(&text)).as_deref(), by_judge, "{blocks}");
        assert_eq!(shown(position(&text)).as_deref(), Some(as_position), "{blocks}");
    }
}

#[test]
fn letter_case_is_settled_in_each_case_alone() {
    let text = "1 1\nAS\n1 1\naS\n1 1\nas";
    let shown = |boards: Cases<'_>| String::from_iter(boards.map(|it| it.unwrap().to_string()));
    assert_eq!(shown(cases(text).unwrap()), "AAA");
    assert_eq!(shown(positions(text).unwrap()), "AaA");
}

#[test]
fn grids() {
    let expected: Board = "AD 7D ##\n.. aD AD".parse().unwrap();
    for text in ["A7#\n.aA", "\u{feff}  A7#\r\n\r\n  .aA \r\n", "A\t7\t#\n.\ta\tA"] {
        assert_eq!(grid(text, Heading::Down).unwrap(), expected, "{text:?}");
    }
    let mistakes = ["", "AB\nA", "A,B", "A B\nABA", " A\nAB", &"A".repeat(31), &"A\n".repeat(31)];
    let messages = mistakes.map(|text| grid(text, Heading::Stay).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n\n"));
}

/// A level on one line, followed by the numbers that its symbols stand for.
fn shown(text: &str, empty: Option<&str>) -> String {
    let level = level(text, Heading::Stay, empty).unwrap_or_else(|error| panic!("{error}"));
    let key = level.numbers.iter().map(|(symbol, number)| format!(" {symbol}={number}"));
    level.board.to_string().replace('\n', "/") + &String::from_iter(key)
}

#[test]
fn a_table_of_numbers_reads_alike_however_it_is_separated() {
    for text in [
        "0,12,7\n7,0,12",
        "0, 12, 7\n7, 0, 12\n",
        "0;12;7;\r\n7;0;12;\r\n",
        "0,\t12,\t7,\r7,\t0,\t12",
        "0\t12\t7\t\n7\t0\t12\t\n",
        "\t0\t12\t7\n\t7\t0\t12",
        "\u{feff}\n 0 12  7\n\n 7  0 12",
        "0 12 7;\n7 0 12;",
        "00 12 07\n07 00 12",
        "\"0\",\"12\",\"7\"\n\"7\",\"0\",\"12\"",
        "0.0e+00 1.2e+01 7.0e+00\n7.0 0.0 12.0",
        ". 12 7\n7 - 12",
    ] {
        assert_eq!(shown(text, Some("0")), ".BA/A.B A=7 B=12", "{text:?}");
    }
}

#[test]
fn what_marks_an_empty_cell() {
    for (text, empty, expected) in [
        ("-AB-\n-AB-", None, ".AB./.AB."),
        ("-1-\n-1-", None, ".1./.1."),
        ("000\n011", Some("0"), ".../.11"),
        ("000\n011", Some("."), "000/011"),
        ("0.0\n011", None, "0.0/011"),
        ("0A0\n011", None, "0A0/011"),
        ("12\n21", None, "12/21"),
        ("1,2\n2,#", None, "12/2#"),
        ("_A\nA_", Some("_"), ".A/A."),
        ("-1 0\n0 -1", Some("-1"), ".0/0."),
        ("-1\n5\n5", Some("-1"), "./5/5"),
        ("AB\nBA", Some("-1"), "AB/BA"),
        ("null 3\n3 null", Some("null"), ".3/3."),
        ("-1 0\n0 -1", Some("."), "AB/BA A=-1 B=0"),
        ("12,\n12,", None, "A/A A=12"),
    ] {
        assert_eq!(shown(text, empty), expected, "{text:?} with {empty:?}");
    }
}

/// Rows of 30 distinct numbers, and `more` in a third row.
fn distinct_numbers(more: usize) -> String {
    let number = |index: usize| {
        format!("{}{}", 1 + index % (60 + more), ["\n", ","][1.min((index + 1) % 30)])
    };
    (0..90).map(number).collect()
}

#[test]
fn a_level_has_up_to_62_distinct_numbers() {
    assert!(shown(&distinct_numbers(2), None).ends_with(" 8=61 9=62"));
    let error = grid(distinct_numbers(3), Heading::Stay).unwrap_err();
    assert_eq!((error.kind(), error.expected()), (ErrorKind::Limit, "at most 62 distinct symbols"));
    assert_eq!(shape(distinct_numbers(30), None).unwrap().blocks_left(), 90);
}

#[test]
fn in_a_mask_without_letters_zero_is_empty() {
    for (text, empty, expected) in [
        ("0110", None, ".AA."),
        ("0, 12, ., #", None, ".A.#"),
        ("0XX-", None, "AAA."),
        ("0110", Some("."), "AAAA"),
        ("0110", Some("1"), "A..A"),
        ("-1 0 1", Some("-1"), ".AA"),
    ] {
        assert_eq!(shape(text, empty).unwrap().to_string(), expected, "{text:?} with {empty:?}");
    }
    assert!(shape("-1 0 1", None).unwrap_err().to_string().contains("`--empty -1`"));
}

#[test]
fn mistakes_in_levels_of_numbers() {
    let mistakes = [
        "000\n011",
        "0, 12\n12, 0",
        "0 . -1\n0 . -1",
        "1,2\n1",
        "1,2\n1,2,3",
        "1,,2",
        ",",
        "12\t\t7\n12\t\t7",
        "\t12\t7\n12\t7\t",
        "1,5;2,5",
        "1,2\n1 2",
        "12 7.5",
        "a,b\n1,2",
        &"1,".repeat(31),
        &"1,\n".repeat(31),
    ];
    let messages = mistakes.map(|text| grid(text, Heading::Stay).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n\n"));
}

#[test]
fn errors_have_kinds() {
    let kinds = ["1 2\nAS", "1 1\nAX", "31 1"].map(|text| read(text).unwrap_err().kind());
    assert_eq!(kinds, [ErrorKind::CutOff, ErrorKind::Syntax, ErrorKind::Limit]);
}

#[test]
fn a_late_mistake_ends_the_cases_and_fails_the_check() {
    let text = "1 1\nAS\n1 1\nAX\n1 1\nAS";
    assert!(cases(text).unwrap().map(|case| case.is_ok()).eq([true, false]));
    assert_eq!(cases(text).unwrap().checked().err().unwrap().position().line, 4);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(2281),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn what_is_written_reads_back(
        full in strategies::boards(1..=30, 1..=30),
        any in strategies::positions(1..=30, 1..=30),
    ) {
        prop_assert_eq!(board(write_case(&full).unwrap()).unwrap(), full);
        prop_assert_eq!(&position(write_position(&any)).unwrap(), &any);
        let symbols = level(any.to_string(), Heading::Stay, Some(".")).unwrap().board;
        prop_assert_eq!(symbols.to_string(), any.to_string());
    }

    /// A clean text with a few bytes changed is either refused, or read and written back faithfully.
    #[test]
    fn damage_is_refused_or_kept(
        changes in prop::collection::vec((0..CLEAN.len(), prop::sample::select(&b"AaD.# \n012\xff"[..])), 0..3),
    ) {
        let mut bytes = CLEAN.replace("CL", "..").into_bytes();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(boards) = positions(&bytes).unwrap().checked() {
            let written: String = boards.map(|board| write_position(&board)).collect();
            let words = |text: &str| Vec::from_iter(text.split_whitespace().filter(|w| *w != "0").map(String::from));
            prop_assert_eq!(words(&written), words(str::from_utf8(&bytes).unwrap()));
        }
    }
}
