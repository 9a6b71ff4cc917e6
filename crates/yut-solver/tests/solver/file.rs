//! The file format.

use std::io::Cursor;

use yut_solver::Table;

use crate::{TWO_PIECES, bytes_of, solve};

#[test]
fn a_table_reads_back_the_same_from_any_address() {
    let shifted = [&[0], &bytes_of(&TWO_PIECES)[..]].concat();
    let table = Table::from_bytes(&shifted[1..]).unwrap();
    assert_eq!((table.variant(), table.opening()), (TWO_PIECES.variant(), TWO_PIECES.opening()));
    assert!(bytes_of(&table) == shifted[1..]);
    assert!(bytes_of(&Table::from_reader(Cursor::new(bytes_of(&table))).unwrap()) == shifted[1..]);
}

/// Version 1, as its description has it.
#[test]
fn a_cell_is_where_the_format_says() {
    let table = solve(2, 0.6);
    let file = bytes_of(&table);
    let mut header = b"NORI-YUT\x01\0\0\0\x02\0\0\0\x02\0\0\0\0\0\0\0".to_vec();
    header.extend(0.6_f64.to_le_bytes());
    header.resize(64, 0);
    assert_eq!(file[..64], header);

    // Sides 1 to 30 have one piece left, and the furthest from the finish, which waits, is last.
    let width = 512;
    let (mover, opponent) = (30, 495);
    let cell = 64 + 2 * ((opponent / 32 * width + mover) * 32 + opponent % 32);
    let value = f64::from(i16::from_le_bytes([file[cell], file[cell + 1]]));
    let position = "A finished, B waiting, ab waiting".parse().unwrap();
    let chance = table.chance(&position, yut_core::Team::First).unwrap();
    assert!((chance - (1.0 + value / 32767.0) / 2.0).abs() < 1e-12);
}

#[test]
fn every_cut_is_refused_as_one() {
    let whole = bytes_of(&solve(1, 0.5));
    for end in 0..whole.len() {
        let message = Table::from_bytes(&whole[..end]).unwrap_err().to_string();
        assert!(message.ends_with("the file is cut off"), "{end}: {message}");
        let reader = Cursor::new(whole[..end].to_vec());
        assert_eq!(Table::from_reader(reader).unwrap_err().to_string(), message);
    }
}

#[test]
fn refusals() {
    let whole = bytes_of(&solve(1, 0.5));
    let with = |offset: usize, byte| {
        let mut bytes = whole.clone();
        bytes[offset] = byte;
        bytes
    };
    let files = [
        ("empty", vec![]),
        ("a list of moves", b"1\nA FFBB\n".to_vec()),
        ("cut off", whole[..1000].to_vec()),
        ("too long", [&whole[..], b"\n"].concat()),
        ("another magic", with(0, b'X')),
        ("later version", with(8, 2)),
        ("five pieces", with(12, 5)),
        ("back-do", with(19, 1)),
        ("negative chance", with(31, 0xBF)),
    ];
    let lines =
        files.map(|(name, file)| format!("{name}: {}", Table::from_bytes(&file).unwrap_err()));
    insta::assert_snapshot!(lines.join("\n"));
}
