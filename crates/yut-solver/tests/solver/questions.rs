//! What a table answers, and what it refuses.

use yut_core::Place::{At, Finished, Waiting};
use yut_core::{Game, Position, Rules, Station, Sticks, Team, Throw};
use yut_solver::{Error, Variant};

use crate::TWO_PIECES;

#[test]
fn moves_come_best_first_for_either_team() {
    let (hunter, prey) = ([At(Station::Nalgae), Waiting], [At(Station::Nalyut); 2]);
    for (teams, turn) in [([hunter, prey], Team::First), ([prey, hunter], Team::Second)] {
        let position = Position::from_places(teams).unwrap();
        let mut game = Game::from_position(Rules::STATEMENT, position, turn).unwrap();
        assert_eq!(TWO_PIECES.rank(&game), Ok(vec![]));
        game.throw(Throw::Gae).unwrap();
        let [capture, enter] = TWO_PIECES.rank(&game).unwrap()[..] else { panic!("two moves") };
        assert_eq!(capture.outcome.captured().len(), 2);
        // Left alone, the stack finishes with any throw but 도.
        assert!(capture.chance > 0.5 && enter.chance < 0.25);
    }
}

#[test]
fn a_finished_game_is_certain() {
    let over = Position::from_places([[Finished], [Waiting]]).unwrap();
    assert_eq!(TWO_PIECES.chance(&over, Team::First), Ok(1.0));
    assert_eq!(TWO_PIECES.chance(&over, Team::Second), Ok(0.0));
}

#[test]
fn only_unfinished_pieces_count_against_the_table() {
    let endgame = Position::from_places([[Finished, Waiting, Finished, Waiting]; 2]).unwrap();
    let start = Position::new(2, 2).unwrap();
    assert_eq!(TWO_PIECES.chance(&endgame, Team::Second), TWO_PIECES.chance(&start, Team::First));
    assert!(TWO_PIECES.chance(&endgame, Team::Second).is_ok());
}

#[test]
fn other_games_are_refused() {
    for rules in Rules::all().filter(|&rules| rules != Rules::STATEMENT) {
        assert_eq!(Variant::new(rules, 2, Sticks::FAIR), Err(Error::OtherRules));
        assert_eq!(TWO_PIECES.rank(&Game::new(rules, 2, 2).unwrap()), Err(Error::OtherRules));
    }
    let chance = |position, team| TWO_PIECES.chance(&position, team).unwrap_err();
    let errors = [
        Error::OtherRules,
        Variant::new(Rules::STATEMENT, 0, Sticks::FAIR).unwrap_err(),
        Variant::new(Rules::STATEMENT, 5, Sticks::FAIR).unwrap_err(),
        chance(Position::new(3, 2).unwrap(), Team::First),
        chance(Position::new(2, 2).unwrap(), Team::Fourth),
        chance(Position::START, Team::First),
        chance(Position::from_places([[Finished]; 2]).unwrap(), Team::First),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}
