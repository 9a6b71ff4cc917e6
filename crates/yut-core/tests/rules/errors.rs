//! Everything that is refused, with its message.

use insta::assert_snapshot;
use yut_core::{
    Finishing, Game, MoveError, Nak, Place, Position, Rules, Station, Sticks, Team, Throw,
};

use crate::common::{after, step};

#[test]
fn setups() {
    let (home, done) = (Place::At(Station::HOME), Place::Finished);
    let reach = Rules { finishing: Finishing::ReachHome, ..Rules::STATEMENT };
    let resume = |places: [[Place; 1]; 2], turn| {
        Game::from_position(reach, Position::from_places(places)?, turn)
    };
    let errors = [
        Position::new(1, 4).unwrap_err(),
        Position::from_places([[done]; 5]).unwrap_err(),
        Position::new(2, 0).unwrap_err(),
        Position::from_places([[done; 5]; 2]).unwrap_err(),
        Position::from_places([vec![done], vec![done, done]]).unwrap_err(),
        resume([[home], [home]], Team::First).unwrap_err(),
        resume([[done], [home]], Team::Third).unwrap_err(),
        resume([[done], [home]], Team::First).unwrap_err(),
        resume([[done], [done]], Team::First).unwrap_err(),
    ];
    assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

#[test]
fn moves() {
    let refuse = |(rules, text)| {
        let (before, _) = after(rules, "A mo, A geol, A mo, B mo, C do");
        let mut position = before;
        let error = position.play(step(text), rules).unwrap_err();
        assert_eq!(position, before);
        format!("{text}: {error}")
    };
    let cases = [
        (Rules::STATEMENT, "W do"),
        (Rules::STATEMENT, "A do"),
        (Rules::STATEMENT, "B back-do"),
        (Rules::STATEMENT, "B do long"),
        (Rules::FAMILY, "D back-do"),
        (Rules::FAMILY, "C do long"),
        (Rules::FAMILY, "B back-do long"),
    ];
    assert_snapshot!(cases.map(refuse).join("\n"));
}

#[test]
fn a_nak_is_never_a_move() {
    let refusal = |nak| {
        let mut position = Position::START;
        position.play(step("A nak"), Rules { nak, ..Rules::FAMILY })
    };
    assert_eq!(refusal(None), Err(MoveError::NakIsOff));
    assert_eq!(refusal(Nak::new(0.1).ok()), Err(MoveError::NakMovesNothing));
}

#[test]
fn turns() {
    let mut game = Game::new(Rules::STATEMENT, 2, 1).unwrap();
    let mut errors =
        vec![game.play(step("A do")).unwrap_err(), game.throw(Throw::BackDo).unwrap_err()];
    game.throw(Throw::Do).unwrap();
    let before = game.clone();
    errors.push(game.throw(Throw::Do).unwrap_err());
    errors.extend(["a do", "A gae", "B do"].map(|text| game.play(step(text)).unwrap_err()));
    assert_eq!(game, before);

    let won = Position::from_places([[Place::Waiting], [Place::Finished]]).unwrap();
    let mut game = Game::from_position(Rules::STATEMENT, won, Team::First).unwrap();
    errors.push(game.throw(Throw::Do).unwrap_err());
    assert_snapshot!(errors.iter().map(|error| format!("{error}\n")).collect::<String>());
}

#[test]
fn sticks_and_throws() {
    assert_snapshot!(Sticks::new(f64::NAN).unwrap_err(), @"expected a chance above 0 and below 1, found NaN");
    assert_snapshot!("foul".parse::<Throw>().unwrap_err());
}
