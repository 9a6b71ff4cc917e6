//! The engine and the naive model play the same games.

use std::collections::{HashMap, HashSet};

use naive_models::yut as naive;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_core::strategies::{games, positions, rules};
use yut_core::{
    Action, Finishing, Game, Move, Outcome, Phase, Place, Position, Rules, Shortcuts, Station,
    Team, Throw, Throws, Way,
};

use crate::common::{any_games, piece, seeded};

fn naive_rules(rules: Rules) -> naive::Rules {
    naive::Rules {
        pooled: rules.throws == Throws::Pooled,
        optional_shortcuts: rules.shortcuts == Shortcuts::Optional,
        back_do: rules.back_do,
        reach_home: rules.finishing == Finishing::ReachHome,
        nak: rules.nak.is_some(),
        double_bonus: rules.double_bonus,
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
    #![proptest_config(seeded(1000))]

    #[test]
    fn games_agree_action_by_action(played in any_games(), seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::from(played.start());
        let pieces = game.position().pieces_per_team();
        let mut model = naive::Game::new(naive_rules(game.rules()), game.teams().len(), pieces);
        let throws = [&Throw::ALL[..], &[Throw::Nak]].concat();
        for action in played.history() {
            // A stray throw and a stray move are tried on copies, so refusals are compared too.
            let throw = throws[rng.random_range(0..throws.len())];
            let team = Team::ALL[rng.random_range(0..4)];
            let stray = conceivable(team).nth(rng.random_range(0..48)).unwrap();
            for stray in [Action::Throw(throw), Action::Move(stray)] {
                assert_same_result(&mut game.state().into(), &mut model.clone(), stray);
            }
            assert_same_result(&mut game, &mut model, action);
        }
    }

    #[test]
    fn the_list_holds_each_distinct_legal_move_once(
        (rules, position) in rules().prop_flat_map(|rules| (Just(rules), positions(rules))),
    ) {
        for team in Team::ALL {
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
            prop_assert!(position.moves(team, Throw::Nak, rules).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn games_end_keep_their_pieces_undo_and_redo(
        whole in rules().prop_flat_map(|rules| games(rules, 3000..=3000)),
    ) {
        prop_assert_eq!(whole.winner(), Some(whole.turn()));
        prop_assert!(whole.position().places(whole.turn()).all(|place| place == Place::Finished));
        let mut game = whole.clone();
        for step in whole.steps().rev() {
            prop_assert_eq!(game.state(), step.after);
            prop_assert_eq!(game.undo(), Some(step.action));
            prop_assert_eq!(game.moves().is_empty(), game.phase() == Phase::Throw);
            prop_assert_eq!(game.position().pieces().count(), whole.position().pieces().count());
        }
        prop_assert_eq!(&game, &Game::from(whole.start()));
        prop_assert!(game.undone().eq(whole.history()));
        while game.redo().is_some() {}
        prop_assert_eq!(game, whole);
    }
}

fn assert_same_result(game: &mut Game, model: &mut naive::Game, action: Action) {
    match action {
        Action::Throw(throw) => assert_eq!(game.throw(throw).is_ok(), model.throw(throw.steps())),
        Action::Move(played @ Move { piece, throw, way }) => {
            let expected = model.play(piece.letter(), throw.steps(), way == Way::Long);
            assert_eq!(game.play(played).ok().map(report), expected);
        }
    }
    assert_same_places(game.position(), &model.board);
    assert_eq!(game.turn().index(), model.turn);
    assert_eq!(game.phase() == Phase::Throw, model.must_throw);
    assert_eq!(game.winner().map(Team::index), model.winner);
    let mut pool: Vec<i8> = game.pool().iter().map(Throw::steps).collect();
    pool.sort();
    model.pool.sort();
    assert_eq!(pool, model.pool);
}

#[test]
fn both_call_the_pieces_by_the_same_letters() {
    for (team, letters) in Team::ALL.into_iter().zip(naive::TEAMS) {
        assert!(letters.chars().map(piece).eq(team.pieces()));
    }
}
