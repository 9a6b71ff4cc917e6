//! Many games between the same players.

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
