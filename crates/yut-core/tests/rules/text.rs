//! What has a text form parses back from it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use insta::{assert_debug_snapshot, assert_snapshot};
use proptest::prelude::*;
use yut_core::strategies::{positions, rules};
use yut_core::{Action, Game, Move, Outcome, Pool, Position, Rules, Station, Team, Throw};

use crate::common::{after, any_games, seeded};

#[track_caller]
fn assert_parses_back<T: Display + FromStr<Err: Debug> + Debug + PartialEq>(value: T) {
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn positions_parse_back(position in rules().prop_flat_map(positions)) {
        let picture = format!("{position:?}");
        prop_assert_eq!(picture.parse(), Ok(position));
        prop_assert_eq!(picture.lines().last().unwrap().parse(), Ok(position));
        let drawing = position.to_string();
        prop_assert_eq!(Position::from_drawing(&drawing).unwrap().to_string(), drawing);
    }

    #[test]
    fn all_that_a_game_shows_parses_back(game in any_games()) {
        for step in game.steps() {
            assert_parses_back(step.action);
            assert_parses_back(step.after.phase());
            assert_parses_back(step.after.pool());
            assert_parses_back(step.after.turn());
            if let Some(outcome) = step.outcome {
                assert_parses_back(outcome);
                assert_parses_back(outcome.to());
                assert_parses_back(outcome.captured());
            }
        }
    }
}

#[test]
fn throws_parse_by_either_name_or_by_sticks() {
    for throw in Throw::ALL {
        assert_eq!(throw.korean().parse(), Ok(throw));
        assert_eq!(throw.to_string().to_uppercase().parse(), Ok(throw));
    }
    assert_eq!(["FBBB", "bfbf", "FFBF", "FFFF", "BBBB"].map(str::parse), Throw::FORWARD.map(Ok));
    for text in ["", "FFF", "FFFFF", "FFXF", "윷F", "doo"] {
        assert!(text.parse::<Throw>().is_err(), "{text}");
    }
}

#[test]
fn back_do_has_all_its_spellings_in_every_text() {
    for name in ["back-do", "backdo", "빽도", "백도", "뒷도"] {
        assert_eq!(format!(" {name}").parse(), Ok(Throw::BackDo));
        assert_eq!(name.parse(), Ok(Action::Throw(Throw::BackDo)));
        assert_eq!(format!("모,\t{name}").parse(), Ok(Pool::from([Throw::Mo, Throw::BackDo])));
        let outcome: Outcome = format!("A {name}: 뒷도 → 앞밭").parse().unwrap();
        assert_eq!(outcome.to_string(), "A back-do: 뒷도 → 앞밭");
    }
}

/// Normalisation form D, by the formula of the Unicode standard.
fn decomposed(text: &str) -> String {
    let letters = |letter: char| match u32::from(letter).checked_sub(0xac00) {
        Some(n) if n % 28 == 0 => vec![0x1100 + n / 588, 0x1161 + n % 588 / 28],
        Some(n) => vec![0x1100 + n / 588, 0x1161 + n % 588 / 28, 0x11a7 + n % 28],
        None => vec![letter.into()],
    };
    text.chars().flat_map(letters).filter_map(char::from_u32).collect()
}

#[test]
fn decomposed_hangul_reads_like_composed() {
    assert_eq!(decomposed("뒷도"), "\u{1103}\u{1171}\u{11ba}\u{1103}\u{1169}");
    for station in Station::ALL {
        assert_eq!(decomposed(station.korean()).parse(), Ok(station));
    }
    for throw in Throw::ALL.into_iter().chain([Throw::Nak]) {
        assert_eq!(decomposed(throw.korean()).parse(), Ok(throw));
    }
    let (position, outcome) = after(Rules::FAMILY, "A mo, A mo, A gae");
    assert_eq!(decomposed(&format!("{position:#}")).parse(), Ok(position));
    assert_eq!(decomposed(&outcome.to_string()).parse(), Ok(outcome));
    assert_eq!(decomposed("A 백도").parse::<Move>(), "A back-do".parse());
    // A lone initial, a vowel too many and a final too many.
    for text in ["\u{1103}", "\u{1103}\u{1169}\u{1169}", "\u{1103}\u{1169}\u{11a8}"] {
        assert!(text.parse::<Throw>().is_err(), "{text:?}");
    }
}

#[test]
fn a_failing_test_shows_the_board() {
    let moves = "A mo, A mo long, A geol, A yut long, a do, b do, B mo, B geol, B mo";
    let mut game =
        Game::from_position(Rules::FAMILY, after(Rules::FAMILY, moves).0, Team::First).unwrap();
    game.throw(Throw::Geol).unwrap();
    game.play("C geol".parse().unwrap()).unwrap();
    assert_debug_snapshot!(game);
}

#[test]
fn a_snapshot_of_a_game_tells_its_moments_apart() {
    let mut game = Game::new(Rules::FAMILY, 2, 1).unwrap();
    let mut first_lines = Vec::new();
    for action in ["back-do", "mo", "mo", "geol", "a mo", "a geol", "a mo"] {
        game.act(action.parse().unwrap()).unwrap();
        let snapshot = format!("{game:#}");
        assert_eq!(snapshot, format!("{:#}", game.state()));
        assert_eq!(snapshot.parse(), Ok(game.position()));
        let (first_line, board) = snapshot.split_once('\n').unwrap();
        assert_eq!(board, format!("{:#}", game.position()));
        assert_eq!(game.to_string(), game.position().to_string());
        first_lines.push(first_line.to_owned());
    }
    assert_snapshot!(first_lines.join("\n"), @r"
    turn: a, phase: throw, pool: nothing, throws owed: 1
    turn: a, phase: throw, pool: mo, throws owed: 1
    turn: a, phase: throw, pool: mo mo, throws owed: 1
    turn: a, phase: move, pool: geol mo mo, throws owed: 0
    turn: a, phase: move, pool: geol mo, throws owed: 0
    turn: a, phase: move, pool: mo, throws owed: 0
    turn: a, phase: won by a, pool: nothing, throws owed: 0
    ");
}

#[test]
fn full_stacks_fit_on_every_station() {
    for one in Station::ALL {
        for other in Station::ALL.into_iter().filter(|&other| other != one) {
            let position = Position::from_places([[one.into(); 4], [other.into(); 4]]).unwrap();
            let picture = format!("{position:#}");
            assert!(picture.contains("[ABCD]") && picture.contains("[abcd]"), "{picture}");
        }
    }
}

#[test]
fn refusals() {
    let position = |text: &str| text.parse::<Position>().unwrap_err();
    let start = Position::START.to_string();
    let errors = [
        position(""),
        position("A 서울, a waiting"),
        position("AE waiting, ab waiting"),
        position("A 방, a 방"),
        position("AA waiting, ab waiting"),
        position("A waiting, W waiting"),
        position("A 개 via 속모, a waiting"),
        position("A 방, B 방 via 뒷모개, ab waiting"),
        position(&format!("{:#}", Position::START).replace("abcd waiting", "abcd 도")),
        Position::from_drawing(&start.replacen('.', "B", 1)).unwrap_err(),
        Position::from_drawing(&start.replacen("..", "Ab", 1)).unwrap_err(),
        Position::from_drawing(&start.repeat(2)).unwrap_err(),
        "mo nak".parse::<Pool>().unwrap_err(),
        "A gae long \u{1b}".parse::<Move>().unwrap_err(),
        "A gae: 도 → 개".parse::<Outcome>().unwrap_err(),
        "A do: 도 → 개, carries a".parse::<Outcome>().unwrap_err(),
        "A do: 도 → 개, joins B, captures a".parse::<Outcome>().unwrap_err(),
    ];
    assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}
