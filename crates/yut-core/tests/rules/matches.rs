//! Many games between the same players.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{GameError, Match, Nak, Rules, Score, Sticks, players};

#[test]
fn the_players_take_it_in_turns_to_start() {
    // These sticks give nothing but 모, so whoever starts wins.
    let sticks = Sticks::new(1e-12).unwrap();
    let three = Match::new(Rules::STATEMENT, 3, 1, sticks).unwrap();
    let score = three.play(8, ChaCha8Rng::seed_from_u64, |_, game, _| players::greedy(game));
    assert_eq!(score, Ok(Score { games: 8, wins: vec![3, 3, 2] }));
}

#[test]
fn the_games_go_through_every_seating_once() {
    for (count, seatings) in [(2, 2), (3, 6), (4, 24)] {
        let seen = Mutex::new(BTreeMap::new());
        let numbered = |number| {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            rng.set_stream(number);
            rng
        };
        let games = Match::new(Rules::STATEMENT, count, 4, Sticks::FAIR).unwrap();
        let score = games.play(seatings, numbered, |player, game, rng| {
            let mut seen = seen.lock().unwrap();
            seen.entry(rng.get_stream()).or_insert(vec![0; count])[game.turn().index()] = player;
            players::greedy(game)
        });
        assert_eq!(score.unwrap().games, seatings);
        let seen = seen.into_inner().unwrap();
        for (&number, seating) in &seen {
            assert_eq!(seating[0] as u64, number % count as u64);
            assert_eq!(BTreeSet::from_iter(seating).len(), count);
        }
        assert_eq!(BTreeSet::from_iter(seen.values()).len() as u64, seatings);
    }
}

#[test]
fn a_win_goes_to_the_player_that_made_the_moves() {
    let rules = Rules { nak: Nak::new(0.1).ok(), double_bonus: true, ..Rules::FAMILY };
    let score = Match::new(rules, 3, 4, Sticks::REAL).unwrap().play(
        300,
        ChaCha8Rng::seed_from_u64,
        |player, game, rng| {
            if player == 2 { players::greedy(game) } else { players::random(game, rng) }
        },
    );
    assert!(score.unwrap().wins[2] > 150);
}

#[test]
fn a_player_has_to_move() {
    let two = Match::new(Rules::STATEMENT, 2, 1, Sticks::FAIR).unwrap();
    let score = two.play(1, ChaCha8Rng::seed_from_u64, |_, _, _| None);
    assert!(matches!(score, Err(GameError::MoveIsDue(_))));
}

#[test]
fn the_intervals_are_wilsons() {
    let interval = |games, wins| format!("{:.4?}", Score { games, wins: vec![wins] }.interval(0));
    assert_eq!(interval(100, 50), "0.4038..=0.5962");
    assert_eq!(interval(10, 0), "0.0000..=0.2775");
    assert_eq!(interval(0, 0), "0.0000..=1.0000");
}
