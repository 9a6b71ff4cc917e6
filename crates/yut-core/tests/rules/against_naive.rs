//! The engine and the naive model play the same games.

use std::collections::{HashMap, HashSet};

use naive_models::yut as naive;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_core::{
    Finishing, Game, Move, Outcome, Phase, Place, Position, Rules, Shortcuts, Station, Team, Throw,
    Throws, Way,
};

use crate::common::{piece, seeded};

fn naive_rules(rules: Rules) -> naive::Rules {
    naive::Rules {
        pooled: rules.throws == Throws::Pooled,
        optional_shortcuts: rules.shortcuts == Shortcuts::Optional,
        back_do: rules.back_do,
        reach_home: rules.finishing == Finishing::ReachHome,
    }
}

fn report(outcome: Outcome) -> naive::Report {
    naive::Report {
        path: outcome.path().map(Station::korean).collect(),
        moved: outcome.moved().to_string(),
        joined: outcome.joined().to_string(),
        captured: outcome.captured().to_string(),
    }
}

fn assert_same_places(position: Position, board: &naive::Board) {
    let ours = position.pieces().map(|(piece, place)| (piece.letter(), place.to_string()));
    let theirs = board.places().into_iter().map(|(letter, place)| (letter, place.to_owned()));
    assert!(ours.eq(theirs), "{position:?} is not {board:?}");
}

/// Every move of a team that can be written down, legal or not.
fn conceivable(team: Team) -> impl Iterator<Item = Move> {
    team.pieces().into_iter().flat_map(|piece| {
        let both_ways = move |throw| [Way::Short, Way::Long].map(|way| Move { piece, throw, way });
        Throw::ALL.into_iter().flat_map(both_ways)
    })
}

fn any_throw(rules: Rules, rng: &mut ChaCha8Rng) -> Throw {
    Throw::ALL[rng.random_range(0..5 + usize::from(rules.back_do))]
}

/// Visits every state of one piece. With back-do, positions and whole paths match one to one.
#[test]
fn one_piece_agrees_in_every_state_it_can_reach() {
    for rules in Rules::all() {
        let mut seen = HashMap::new();
        let mut open = vec![(Position::new(2, 1).unwrap(), naive::Board::new(2, 1))];
        while let Some((position, board)) = open.pop() {
            assert_same_places(position, &board);
            if let Some(earlier) = seen.insert(board.clone(), position) {
                assert_eq!(earlier, position);
                continue;
            }
            for played @ Move { piece, throw, way } in conceivable(Team::First) {
                let (mut position, mut board) = (position, board.clone());
                let expected =
                    board.play(piece.letter(), throw.steps(), way == Way::Long, naive_rules(rules));
                assert_eq!(position.play(played, rules).ok().map(report), expected);
                open.push((position, board));
            }
        }
        let distinct = seen.values().collect::<HashSet<_>>().len();
        let places = Station::COUNT + 2 - usize::from(rules.finishing == Finishing::ReachHome);
        assert_eq!(distinct, if rules.back_do { seen.len() } else { places });
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn games_agree_action_by_action(seed: u64, teams in 2..=4usize, pieces in 1..=4usize) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for rules in Rules::all() {
            let mut game = Game::new(rules, teams, pieces).unwrap();
            let mut model = naive::Game::new(naive_rules(rules), teams, pieces);
            while game.winner().is_none() {
                // A throw and a stray move are always tried, so refusals are compared too.
                let throw = Throw::ALL[rng.random_range(0..6)];
                prop_assert_eq!(game.throw(throw).is_ok(), model.throw(throw.steps()));
                let team = Team::ALL[rng.random_range(0..4)];
                let stray = conceivable(team).nth(rng.random_range(0..48));
                let listed = game.moves().nth(rng.random_range(0..game.moves().len().max(1)));
                for played @ Move { piece, throw, way } in stray.into_iter().chain(listed) {
                    let expected = model.play(piece.letter(), throw.steps(), way == Way::Long);
                    prop_assert_eq!(game.play(played).ok().map(report), expected);
                }

                assert_same_places(game.position(), &model.board);
                prop_assert_eq!(game.turn().index(), model.turn);
                prop_assert_eq!(game.phase() == Phase::Throw, model.must_throw);
                prop_assert_eq!(game.winner().map(Team::index), model.winner);
                let mut pool: Vec<i8> = game.pool().iter().map(Throw::steps).collect();
                pool.sort();
                model.pool.sort();
                prop_assert_eq!(&pool, &model.pool);
            }
        }
    }

    #[test]
    fn the_list_holds_each_distinct_legal_move_once(seed: u64, pieces in 1..=4usize) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for rules in Rules::all().filter(|rules| rules.throws == Throws::AsThrown) {
            let mut position = Position::new(2, pieces).unwrap();
            for team in [Team::First, Team::Second].repeat(30) {
                let result = |played: Move| {
                    let mut next = position;
                    let outcome = next.play(played, rules).ok()?;
                    Some((played.throw, outcome.from(), next.canonical()))
                };
                let legal: HashSet<_> = conceivable(team).filter_map(result).collect();
                let listed = Throw::ALL.into_iter().flat_map(|t| position.moves(team, t, rules));
                let listed: Vec<_> = listed.map(|played| result(played).unwrap()).collect();
                prop_assert_eq!(listed.len(), legal.len());
                prop_assert_eq!(HashSet::from_iter(listed), legal);

                let mut moves = position.moves(team, any_throw(rules, &mut rng), rules);
                if let Some(played) = moves.nth(rng.random_range(0..moves.len().max(1))) {
                    position.play(played, rules).unwrap();
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Each case is one game under each of the sixteen sets of rules.
    #[test]
    fn games_end_keep_their_pieces_and_undo(seed: u64, teams in 2..=4usize, pieces in 1..=4usize) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for rules in Rules::all() {
            let start = Game::new(rules, teams, pieces).unwrap();
            let mut game = start.clone();
            let state = |game: &Game| { (game.position(), game.turn(), game.phase(), game.pool(), game.back_do_was_lost()) };
            let mut states = Vec::new();
            while game.winner().is_none() {
                states.push(state(&game));
                prop_assert!(states.len() < 10_000, "the game does not end");
                let mut moves = game.moves();
                prop_assert_eq!(moves.is_empty(), game.phase() == Phase::Throw);
                match moves.nth(rng.random_range(0..moves.len().max(1))) {
                    Some(played) => drop(game.play(played).unwrap()),
                    None => game.throw(any_throw(rules, &mut rng)).unwrap(),
                }
                prop_assert_eq!(game.position().pieces().count(), teams * pieces);
            }
            prop_assert!(game.position().places(game.turn()).all(|place| place == Place::Finished));
            while game.undo().is_some() {
                prop_assert_eq!(Some(state(&game)), states.pop());
            }
            prop_assert_eq!(game, start);
        }
    }
}

#[test]
fn both_call_the_pieces_by_the_same_letters() {
    for (team, letters) in Team::ALL.into_iter().zip(naive::TEAMS) {
        assert!(letters.chars().map(piece).eq(team.pieces()));
    }
}
