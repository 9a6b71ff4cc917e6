//! The `serde` feature.

use insta::assert_snapshot;
use serde_json::{Value, from_value, json, to_value};
use yut_core::{Game, Piece, Position, Replay, Rules, Sticks, Team, Throw};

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
