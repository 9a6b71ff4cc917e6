//! The file format.

use yut_core::Place::{At, Waiting};
use yut_core::{Position, Station, Team};
use yut_solver::Table;

use crate::{TWO_PIECES, bytes_of, solve};

#[test]
fn a_table_reads_back_the_same_from_any_address() {
    let shifted = [&[0], &bytes_of(&TWO_PIECES)[..]].concat();
    let table = Table::from_bytes(&shifted[1..]).unwrap();
    assert_eq!((table.variant(), table.opening()), (TWO_PIECES.variant(), TWO_PIECES.opening()));
    assert!(bytes_of(&table) == shifted[1..]);
}

/// Version 1, built from its description, must open in every later release.
#[test]
fn version_1_opens() {
    let (width, waiting_twice) = (512, 495);
    let mut file = b"NORI-YUT\x01\0\0\0\x02\0\0\0\x02\0\0\0\0\0\0\0".to_vec();
    file.extend(0.6_f64.to_le_bytes());
    file.resize(64 + 2 * width * width, 0);
    assert_eq!(file[..64], bytes_of(&solve(2, 0.6))[..64]);

    // Sides 1 to 30 have one piece left, and the nearest to the finish, on home, is first.
    let (mover, opponent) = (1, waiting_twice);
    let cell = 64 + 2 * ((opponent / 32 * width + mover) * 32 + opponent % 32);
    file[cell..cell + 2].copy_from_slice(&(-32767_i16).to_le_bytes());
    let table = Table::from_bytes(&file).unwrap();
    let teams = [[At(Station::HOME), yut_core::Place::Finished], [Waiting; 2]];
    let position = Position::from_places(teams).unwrap();
    assert_eq!(table.chance(&position, Team::First), Ok(0.0));
    assert_eq!(table.chance(&position, Team::Second), Ok(0.5));
}

#[test]
fn every_cut_is_refused_as_one() {
    let whole = bytes_of(&solve(1, 0.5));
    for end in 0..whole.len() {
        let message = Table::from_bytes(&whole[..end]).unwrap_err().to_string();
        assert!(message.ends_with("the file is cut off"), "{end}: {message}");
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
