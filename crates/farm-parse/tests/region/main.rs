//! The region format.

use std::fmt::Write;

use farm_parse::{ErrorKind, region, write_region};
use farm_tiling::region::Region;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const CLEAN: &str = "..#.\n....\n#...\n";

#[test]
fn files_as_people_save_them() {
    let expected = Region::rectangle(3, 4).unwrap().without([(0, 2), (2, 0)]);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let texts = [
        CLEAN.into(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r\n"),
        format!("\n \n  {}", CLEAN.replace('\n', " \t\n\n\u{a0} ")),
        format!("\u{feff}\t{}", CLEAN.replace('\n', "\r\t")),
        CLEAN.replace('.', ".\t").replace('#', "#\t"),
        CLEAN.replace('.', ". ").replace('#', "#\u{a0}"),
        format!("\u{feff}\n\n{CLEAN}\x1a"),
    ];
    for input in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(region(&input).unwrap(), expected, "{input:?}");
    }
}

#[test]
fn messages() {
    let too_many = format!("{}\n", ".".repeat(2048)).repeat(2049);
    let inputs = [
        "",
        "My garden\n...",
        "2 3\n...\n...",
        "...\n.x.",
        "...\n..\n...",
        "...\n. . . #",
        "...\n..",
        "…",
        ".\x1b[2J",
        &too_many,
        "..\n ..\n  ..",
        "\n  ..\n..",
        "\t..\n        ..",
        ". ..\n.. .",
        ".. ..\n.. ..",
        "...\n. .\n...",
        ". . .\n...",
        ".\t.\t\t.\n.\t\t.\t.",
    ];
    let mut text = String::new();
    for input in inputs {
        let error = region(input).unwrap_err();
        writeln!(text, "{:?}: {error}\n", error.kind()).unwrap();
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_limit_is_exact() {
    assert_eq!(region(".".repeat(Region::MAX_CELLS)).unwrap().area(), Region::MAX_CELLS);
    assert_eq!(region(".".repeat(Region::MAX_CELLS + 1)).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn only_even_rectangles_are_read_and_they_survive_being_written(text in "[.#\n \r]{0,12}x?") {
        let rows = text.split(['\n', '\r']).map(str::trim_end).filter(|row| !row.is_empty());
        let outlines: Vec<String> = rows.clone().map(|row| row.replace('#', ".")).collect();
        let is_even = outlines.first().is_some_and(|first| {
            let columns: Vec<_> = first.match_indices('.').map(|(column, _)| column).collect();
            columns.windows(3).all(|three| three[1] - three[0] == three[2] - three[1])
                && outlines.iter().all(|outline| outline == first)
        });
        let expected: Option<String> = (is_even && !text.contains('x'))
            .then(|| rows.map(|row| row.replace(' ', "") + "\n").collect());
        prop_assert_eq!(region(&text).ok().map(|region| write_region(&region)), expected);
    }
}
