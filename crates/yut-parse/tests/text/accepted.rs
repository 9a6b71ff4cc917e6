//! Inputs that mean the same, and round trips.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use yut_core::{Move, Nak, Replay, Rules, Station, Team, Throw, Way};
use yut_parse::{MAX_MOVES, replay, replay_with, write};

const CLEAN: &str = "3\nA FFBB\nb BBBB\nA FBBB\n";

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\t "),
        CLEAN.replace('\n', "\n\n \n"),
        CLEAN.replace(' ', "\t \u{a0}"),
        CLEAN.replace("FFBB", "fFbb"),
        CLEAN.trim_end().to_owned(),
        format!("\u{feff}\n\n {CLEAN}\u{1a}"),
    ];
    let files = texts.map(String::into_bytes).into_iter();
    for file in files.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(replay(&file).unwrap(), replay(CLEAN).unwrap(), "{file:?}");
        assert_eq!(replay_with(&file, Rules::STATEMENT).unwrap(), replay(CLEAN).unwrap());
    }
}

#[test]
fn names_mean_what_sticks_do() {
    let named = replay_with("3\nA 개\nb MO short\nA do", Rules::STATEMENT).unwrap();
    assert_eq!(named, replay(CLEAN).unwrap());
}

#[test]
fn back_do_is_read_as_players_type_it() {
    let decomposed = "\u{1103}\u{1171}\u{11ba}\u{1103}\u{1169}";
    let expected = replay_with("2\nA geol\nA back-do", Rules::FAMILY).unwrap();
    for name in ["빽도", "백도", "뒷도", "backdo", "BackDo", decomposed] {
        let read = replay_with(format!("2\nA geol\nA {name} SHORT"), Rules::FAMILY).unwrap();
        assert_eq!(read, expected, "{name}");
    }
}

#[test]
fn sticks_never_mean_back_do() {
    let replay = replay_with("4\nA FBBB\nA BFBB\nA BBFB\nA BBBF", Rules::FAMILY).unwrap();
    assert!(replay.moves().iter().all(|played| played.throw == Throw::Do));
}

#[test]
fn a_lost_back_do_and_a_nak_count_as_lines_and_move_nothing() {
    let rules = Rules { nak: Some(Nak::new(0.1).unwrap()), ..Rules::FAMILY };
    let read = replay_with("5\nA 빽도\na gae\nB nak\nb 낙\na back-do", rules).unwrap();
    assert_eq!(read, replay_with("2\na gae\na back-do", rules).unwrap());
    assert_eq!(replay_with("1\nA nak long", rules).unwrap_err().found(), "`long`");
}

#[test]
fn the_third_and_fourth_teams_join_when_they_are_named() {
    let read = replay_with("3\nA gae\nW gae\nz do", Rules::STATEMENT).unwrap();
    assert_eq!(read.position().pieces_at(Station::Gae).to_string(), "W");
    assert_eq!(read.position().pieces_at(Station::Do).to_string(), "z");
}

#[test]
fn the_most_moves_are_read() {
    let text = format!("{MAX_MOVES}\n{}", "A FBBB\na FBBB\n".repeat(MAX_MOVES / 2));
    assert_eq!(replay(text).unwrap().moves().len(), MAX_MOVES);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(15778),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn what_is_written_reads_back(
        tries in prop::collection::vec((0..4usize, 0..4usize, 0..6usize, prop::bool::weighted(0.3)), 0..100),
        teams in 2..=4usize,
    ) {
        for rules in Rules::all() {
            let start = Replay::with_teams(rules, teams, 4).unwrap();
            let mut original = start.clone();
            for &(team, slot, throw, long) in &tries {
                let (piece, throw) = (Team::ALL[team].pieces()[slot], Throw::ALL[throw]);
                // The illegal tries are left out.
                let _ = original.push(Move { piece, throw, way: if long { Way::Long } else { Way::Short } });
            }
            prop_assert_eq!(&replay_with(write(&original), start).unwrap(), &original);
            if rules == Rules::STATEMENT && teams == 2 && !original.moves().is_empty() {
                prop_assert_eq!(replay(write(&original)).unwrap(), original);
            }
        }
    }

    #[test]
    fn a_damaged_byte_is_harmless_or_blamed_on_a_real_line(at in 0..CLEAN.len(), byte: u8) {
        let mut file = CLEAN.as_bytes().to_vec();
        file[at] = byte;
        match replay_with(&file, Rules::FAMILY) {
            Ok(replay) => prop_assert_eq!(replay.moves().len(), 3),
            Err(error) => prop_assert!((1..=5).contains(&error.position().line)),
        }
    }
}
