//! The wording of every refusal of a farm.

use farm_parse::{ErrorKind, Location, farm, write_farm};
use farm_tiling::{Cell, FarmError};

use crate::sample;

#[test]
fn messages() {
    let clean = write_farm(&sample());
    let changed = |from, to| clean.replacen(from, to, 1);
    let inputs = [
        ("empty", String::new()),
        ("a title", format!("My farm\n{clean}")),
        ("no header", changed("2 2\n", "")),
        ("half a header", changed("2 2", "2")),
        ("a long header", changed("2 2", "2 2 2")),
        ("no rows", changed("2 2", "0 2")),
        ("too many rows", changed("2 2", "999999999999 1")),
        ("too many columns", changed("2 2", "2 1001")),
        ("cut off after a row", clean[..40].to_owned()),
        ("cut off in a row", clean[..44].to_owned()),
        ("a short row", changed("#.|.....", "#.|...")),
        ("a long row", changed("#.|.....", "#.|.......")),
        ("an unknown character", changed("#", "X")),
        ("a control character", changed("#", "\x1b")),
        ("a wide character", changed("#", "허")),
        ("a fence too early", changed(".....|", "....|.")),
        ("a fence too late", changed(".....|", "......|")),
        ("a fence left out", changed("-----+-----\n", "")),
        ("a scarecrow on a fence", changed("+", "#")),
        ("two scarecrows", changed(".....|", "#....|")),
        ("one cell over", changed("#", ".")),
        ("two cells over", changed("|.....", "|#....")),
        ("more rows than the header says", changed("2 2", "1 2")),
        ("text after the end", format!("{clean}done\n")),
    ];
    let messages = inputs.map(|(name, text)| format!("# {name}\n{}\n", farm(text).unwrap_err()));
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn callers_get_the_facts_as_values() {
    let clean = write_farm(&sample());
    let error = farm(clean.replace("...#.", "#..#.")).unwrap_err();
    assert_eq!(error.position(), Location { line: 4, column: 4 });
    let (first, second) = (Cell::new(2, 0), Cell::new(2, 3));
    assert_eq!(error.rule(), Some(&FarmError::TwoScarecrows { first, second }));

    let error = farm(clean.replace('#', ".")).unwrap_err();
    assert_eq!(error.rule(), Some(&FarmError::NoLayout { bare_fields: 4 }));
    assert_eq!(farm("1001 1").unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(farm("1000 1000").unwrap_err().kind(), ErrorKind::CutOff);
}
