//! The `serde` feature.

use std::fmt::Debug;

use insta::assert_snapshot;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};
use yut_core::{
    Choice, Finishing, Game, Nak, Piece, Pool, Position, Replay, Rules, State, Sticks, Team, Throw,
};

use crate::common::{after, step};

#[test]
fn a_position_keeps_its_routes() {
    let moves = "A mo, A mo long, A geol, A yut long, a mo, a geol, a geol, b mo, b geol, b mo";
    let (position, _) = after(Rules::FAMILY, moves);
    let saved = to_value(position).unwrap();
    assert_eq!(saved[0][0], json!({"at": "날도", "via": ["뒷모개", "속모"]}));
    assert_eq!(from_value::<Position>(saved).unwrap(), position);
}

#[test]
fn a_game_keeps_its_history() {
    let start = after(Rules::FAMILY, "A gae").0;
    let mut game = Game::from_position(Rules::FAMILY, start, Team::Second).unwrap();
    game.throw(Throw::Mo).unwrap();
    game.throw(Throw::Gae).unwrap();
    game.play(step("b gae")).unwrap();
    assert_eq!(from_value::<Game>(to_value(&game).unwrap()).unwrap(), game);
}

#[test]
fn a_replay_and_sticks_come_back_equal() {
    let mut replay = Replay::with_pieces(Rules::FAMILY, 3).unwrap();
    replay.push(step("c mo")).unwrap();
    replay.push(step("c do long")).unwrap();
    assert_eq!(from_value::<Replay>(to_value(&replay).unwrap()).unwrap(), replay);
    assert_eq!(from_value::<Sticks>(to_value(Sticks::REAL).unwrap()).unwrap(), Sticks::REAL);
}

#[test]
fn what_could_not_be_built_is_not_read() {
    let position = |teams: Value| from_value::<Position>(teams).unwrap_err();
    let waiting = json!({"at": "waiting"});
    let (rules, back) = (Rules::STATEMENT, step("A back-do"));
    let early = json!({"rules": rules, "start": Position::START, "first": "first", "history": [{"move": back}]});
    let errors = [
        position(json!([[waiting]])),
        position(json!([[{"at": "서울"}], [waiting]])),
        position(json!([[{"at": "방"}], [{"at": "방"}]])),
        position(json!([[{"at": "날도", "via": ["뒷모개"]}], [waiting]])),
        position(json!([[{"at": "waiting", "via": ["속모"]}], [waiting]])),
        position(json!([[{"at": "방", "via": ["뒷모개"]}, {"at": "방"}], [waiting, waiting]])),
        from_value::<Piece>(json!("E")).unwrap_err(),
        from_value::<Sticks>(json!(1.0)).unwrap_err(),
        from_value::<Replay>(json!({"rules": rules, "pieces": 4, "moves": [back]})).unwrap_err(),
        from_value::<Game>(early).unwrap_err(),
    ];
    assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

/// Through JSON, and through a binary format that knows fields only by their place.
#[track_caller]
fn assert_comes_back<T: Serialize + DeserializeOwned + Debug>(value: &T) {
    let from_text: T = from_value(to_value(value).unwrap()).unwrap();
    let from_bytes: T = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!(
        [from_text, from_bytes].map(|copy| format!("{copy:?}")),
        [0; 2].map(|_| format!("{value:?}"))
    );
}

proptest::proptest! {
    #![proptest_config(crate::common::seeded(100))]

    #[test]
    fn any_game_comes_back(mut game in crate::common::any_games()) {
        game.undo();
        game.undo();
        assert_comes_back(&game);
        assert_comes_back(&game.state());
        assert_comes_back(&Game::from(game.state()));
        assert_comes_back(&game.steps().filter_map(|step| step.outcome).collect::<Vec<_>>());
    }
}

#[test]
fn what_the_first_release_saved_in_a_binary_format_opens_and_is_saved_alike() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/released/0.1.0");
    let read = |name| std::fs::read(format!("{folder}/{name}")).unwrap();
    let rules = Rules { finishing: Finishing::ReachHome, ..Rules::FAMILY };
    let mut replay = Replay::with_pieces(Rules::FAMILY, 3).unwrap();
    replay.push(step("c mo")).unwrap();
    replay.push(step("c do long")).unwrap();
    let game: Game = serde_json::from_slice(&read("yut-game.json")).unwrap();
    let values = (rules, replay, game, Sticks::REAL);

    let bytes = read("yut.postcard");
    assert_eq!(postcard::to_allocvec(&values).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(values));
}

#[test]
fn only_what_is_used_is_saved() {
    let keys =
        |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    let plain = to_value(Game::new(Rules::FAMILY, 2, 4).unwrap()).unwrap();
    assert_eq!(keys(&plain), "first history rules start");
    assert_eq!(keys(&plain["rules"]), "back_do finishing shortcuts throws");
    assert_eq!(keys(&to_value(Replay::default()).unwrap()), "moves pieces rules");

    let rules = Rules { nak: Nak::new(0.05).ok(), double_bonus: true, ..Rules::FAMILY };
    let game = Game::with_pool(rules, Position::START, Team::First, [Throw::Mo]).unwrap();
    let saved = to_value(game).unwrap();
    assert_eq!((&saved["rules"]["nak"], &saved["pool"]), (&json!(0.05), &json!(["mo"])));
    for rules in [rules, Rules::FAMILY] {
        assert_comes_back(&(Replay::with_teams(rules, 3, 2).unwrap(), rules));
    }
}

/// MessagePack saves a struct as the list of its fields, so a gap would shift the later ones.
#[test]
fn a_field_is_saved_if_a_later_one_is() {
    let rules = Rules { double_bonus: true, ..Rules::STATEMENT };
    let saved = to_value(rules).unwrap();
    assert_eq!(saved.get("nak"), Some(&Value::Null));
    let list = json!(["as-thrown", "forced", false, "pass-home", null, true]);
    assert_eq!(from_value::<Rules>(list).unwrap(), rules);

    let owing = State::mid_turn(rules, Position::START, Team::First, Pool::default(), 2).unwrap();
    let saved = to_value(Game::from(owing)).unwrap();
    assert_eq!([&saved["undone"], &saved["pool"]], [&json!([]); 2]);
    assert_comes_back(&Game::from(owing));
}

#[test]
fn the_gaps_that_earlier_releases_left_are_read() {
    let rules = json!({
        "throws": "pooled", "shortcuts": "optional", "back_do": true, "finishing": "pass-home",
        "double_bonus": true,
    });
    let saved = json!({
        "rules": rules, "start": Position::START, "first": "first", "history": [],
        "pool": ["mo"], "throws_owed": 0,
    });
    let rules = Rules { double_bonus: true, ..Rules::FAMILY };
    let game = Game::with_pool(rules, Position::START, Team::First, [Throw::Mo]).unwrap();
    assert_eq!(from_value::<Game>(saved).unwrap(), game);
}

#[test]
fn a_choice_is_read_back_unless_no_move_has_its_outcome() {
    let choice = Choice { chance: 0.25, outcome: after(Rules::FAMILY, "a do, A do").1 };
    let mut saved = to_value(choice).unwrap();
    assert_eq!(from_value::<Choice>(saved.clone()).unwrap(), choice);
    saved["to"] = json!("개");
    assert!(from_value::<Choice>(saved).is_err());
}
