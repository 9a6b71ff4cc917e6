//! A Yut game agrees with the naive model on any throws and moves, legal or not, and undoes and
//! redoes them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use naive_models::yut as naive;
use yut_core::{
    Finishing, Game, Move, Nak, Phase, Rules, Shortcuts, Station, Team, Throw, Throws, Way,
};

fuzz_target!(|input: &[u8]| {
    let mut bytes = input.iter().map(|&byte| usize::from(byte));
    let (Some(setup), Some(extras)) = (bytes.next(), bytes.next()) else { return };
    let rules = Rules {
        nak: Nak::new(0.1).ok().filter(|_| extras % 2 == 1),
        double_bonus: extras / 2 % 2 == 1,
        ..Rules::all().nth(setup % 16).unwrap()
    };
    let teams = 2 + setup / 16 % 4 % 3;
    let pieces = 1 + setup / 64;
    let naive_rules = naive::Rules {
        pooled: rules.throws == Throws::Pooled,
        optional_shortcuts: rules.shortcuts == Shortcuts::Optional,
        back_do: rules.back_do,
        reach_home: rules.finishing == Finishing::ReachHome,
        nak: rules.nak.is_some(),
        double_bonus: rules.double_bonus,
    };
    let mut model = naive::Game::new(naive_rules, teams, pieces);
    let start = Game::new(rules, teams, pieces).unwrap();
    let mut game = start.clone();

    // The low 192 values of a byte are all the moves there are; the rest are throws or listed moves.
    for byte in bytes {
        let throw = if byte >= 248 { Throw::Nak } else { Throw::ALL[byte % 6] };
        let played = if byte < 192 {
            let way = [Way::Short, Way::Long][byte / 96];
            Some(Move { piece: Team::ALL[byte / 24 % 4].pieces()[byte / 6 % 4], throw, way })
        } else {
            game.moves().cycle().nth(byte - 192)
        };
        if let Some(played @ Move { piece, throw, way }) = played {
            let report = game.play(played).ok().map(|outcome| naive::Report {
                path: outcome.path().map(Station::korean).collect(),
                moved: outcome.moved().to_string(),
                joined: outcome.joined().to_string(),
                captured: outcome.captured().to_string(),
            });
            assert!(byte < 192 || report.is_some(), "{played} is listed but refused");
            assert_eq!(report, model.play(piece.letter(), throw.steps(), way == Way::Long));
        } else {
            assert_eq!(game.throw(throw).is_ok(), model.throw(throw.steps()));
        }

        for ((piece, place), (letter, name)) in game.position().pieces().zip(model.board.places()) {
            assert_eq!((piece.letter(), place.to_string().as_str()), (letter, name));
        }
        assert_eq!(
            (game.turn().index(), game.phase() == Phase::Throw),
            (model.turn, model.must_throw)
        );
        assert_eq!(game.winner().map(Team::index), model.winner);
    }
    let end = game.clone();
    while game.undo().is_some() {}
    assert_eq!(game, start);
    while game.redo().is_some() {}
    assert_eq!(game, end);
});
