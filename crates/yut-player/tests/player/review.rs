//! Reviews of whole games.

use yut_core::{Action, Game, Move, Position, Rules, Sticks, Team, Throw, players};
use yut_player::{Level, Player};

use crate::common::play;

fn short_game() -> Game {
    let mut game = Game::new(Rules::FAMILY, 2, 2).unwrap();
    for step in ["mo", "geol", "B geol", "B mo", "back-do", "gae", "A gae", "gae", "b gae"] {
        let action = step.parse().map(Action::Throw).or_else(|_| step.parse().map(Action::Move));
        game.act(action.unwrap()).unwrap();
    }
    game
}

#[test]
fn the_text() {
    insta::assert_snapshot!(Player::default().review(&short_game()));
}

#[test]
fn each_move_is_judged_under_the_name_that_it_was_played_by() {
    let game = short_game();
    let history: Vec<_> = game.history().collect();
    let review = Player::default().review(&game);
    assert_eq!(review.moves.len(), 4);
    for judged in review.moves {
        assert_eq!(history[judged.step], Action::Move(judged.played.outcome.played()));
        assert_eq!(judged.lost, judged.best.chance - judged.played.chance);
        assert_eq!(judged.lost == 0.0, judged.best == judged.played);
    }
}

#[test]
fn luck_is_nothing_on_average() {
    let player = Player::new(Level::Best, Sticks::REAL);
    let luck_of = |throw: Throw| {
        let mut game = short_game();
        let before = player.review(&game).teams[1].luck;
        game.throw(throw).unwrap();
        player.review(&game).teams[1].luck - before
    };
    let mean: f64 = Sticks::REAL.chances(Rules::FAMILY).map(|(t, odds)| odds * luck_of(t)).sum();
    assert!(mean.abs() < 1e-12 && luck_of(Throw::Mo) > 0.02);
}

#[test]
fn luck_and_losses_explain_the_result() {
    let player = Player::default();
    for seed in 0..6 {
        let choose = |game: &Game| -> Option<Move> {
            if game.turn() == Team::First { player.choose(game) } else { players::greedy(game) }
        };
        let game = play(Rules::FAMILY, Position::new(2, 3).unwrap(), Sticks::FAIR, seed, choose);
        let [ours, theirs] = player.review(&game).teams[..] else { panic!("two teams play") };
        let gained = player.chances(&game)[Team::First] - player.chances(game.start())[Team::First];
        let explained = ours.luck - theirs.luck + theirs.lost;
        assert_eq!(ours.lost, 0.0);
        assert!((gained - explained).abs() < 0.06, "gained {gained}, explained {explained}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn the_json() {
    let player = Player::new(Level::Casual, Sticks::REAL);
    let json = serde_json::to_string(&player).unwrap();
    assert_eq!(json, r#"{"level":"casual","sticks":0.6}"#);
    assert_eq!(serde_json::from_str::<Player>(&json).unwrap(), player);

    let game = short_game();
    let chances = player.chances(&game);
    let both = [chances[Team::First], chances[Team::Second]];
    assert_eq!(serde_json::to_value(chances).unwrap(), serde_json::json!(both));

    let mut review = player.review(&game);
    review.moves.drain(..3);
    insta::assert_snapshot!(serde_json::to_string_pretty(&review).unwrap());
}
