//! Whose turn it is, and what earns another throw.

use yut_core::{Action, Game, Nak, Phase, Pool, Position, Rules, SetupError, Team, Throw, players};

use crate::common::{after, step};

/// The first team is to throw, after `moves`.
fn game_after(rules: Rules, moves: &str) -> Game {
    Game::from_position(rules, after(rules, moves).0, Team::First).unwrap()
}

/// Carries out throws (`gae`) and moves (`A gae`), and says what is due then.
fn due_after(game: &mut Game, actions: &str) -> (Team, Phase) {
    for action in actions.split(", ") {
        game.act(action.parse().unwrap()).unwrap();
    }
    (game.turn(), game.phase())
}

#[test]
fn teams_take_turns_in_order() {
    let mut game = Game::new(Rules::STATEMENT, 3, 1).unwrap();
    assert_eq!(due_after(&mut game, "do, A do, gae, a gae"), (Team::Third, Phase::Throw));
    assert_eq!(due_after(&mut game, "geol, W geol"), (Team::First, Phase::Throw));
}

#[test]
fn a_capture_earns_a_throw() {
    for rules in [Rules::STATEMENT, Rules::FAMILY] {
        let mut game = game_after(rules, "a gae");
        assert_eq!(due_after(&mut game, "gae, A gae"), (Team::First, Phase::Throw));
        assert_eq!(due_after(&mut game, "do, A do"), (Team::Second, Phase::Throw));
    }
}

#[test]
fn a_capture_with_yut_earns_no_second_throw() {
    let mut as_thrown = game_after(Rules::STATEMENT, "a yut");
    assert_eq!(due_after(&mut as_thrown, "yut, A yut, do, A do"), (Team::Second, Phase::Throw));
    let mut pooled = game_after(Rules::FAMILY, "a yut");
    assert_eq!(due_after(&mut pooled, "yut, do, A yut, A do"), (Team::Second, Phase::Throw));
}

#[test]
fn a_throw_earned_by_capture_joins_the_pool_at_once() {
    let mut game = game_after(Rules::FAMILY, "a do");
    assert_eq!(due_after(&mut game, "mo, do, A do"), (Team::First, Phase::Throw));
    assert_eq!(due_after(&mut game, "gae"), (Team::First, Phase::Move));
    assert!(game.pool().iter().eq([Throw::Gae, Throw::Mo]));
}

#[test]
fn a_pool_has_no_cap() {
    let mut game = Game::new(Rules::FAMILY, 2, 1).unwrap();
    for throw in [Throw::Yut, Throw::Mo].repeat(70_000) {
        game.throw(throw).unwrap();
    }
    due_after(&mut game, "do, A mo");
    assert_eq!(Throw::ALL.map(|throw| game.pool().count(throw)), [1, 0, 0, 70_000, 69_999, 0]);
}

#[test]
fn the_last_piece_wins_at_once_and_that_can_be_undone() {
    let mut game = Game::new(Rules::FAMILY, 2, 1).unwrap();
    let due = due_after(&mut game, "mo, mo, mo, geol, A mo, A geol, A mo");
    assert_eq!(due, (Team::First, Phase::Won(Team::First)));
    assert!(game.moves().is_empty() && game.play(step("A mo")).is_err());
    assert_eq!(game.undo(), Some(Action::Move(step("A mo"))));
    assert_eq!((game.winner(), game.pool().count(Throw::Mo)), (None, 2));
}

#[test]
fn greedy_captures_then_stacks_then_advances() {
    let choice = |moves| {
        let mut game = game_after(Rules::STATEMENT, moves);
        assert_eq!(players::greedy(&game), None);
        game.throw(Throw::Do).unwrap();
        players::greedy(&game).unwrap().to_string()
    };
    assert_eq!(choice("A gae, B geol, C mo, a do"), "D do");
    assert_eq!(choice("A gae, B geol, C mo"), "A do");
    assert_eq!(choice("A gae, C mo"), "C do");
}

fn with_both(usual: Rules) -> Rules {
    Rules { nak: Nak::new(0.1).ok(), double_bonus: true, ..usual }
}

#[test]
fn a_nak_forfeits_one_throw_and_keeps_the_pool() {
    let mut game = Game::new(with_both(Rules::FAMILY), 2, 4).unwrap();
    assert_eq!(due_after(&mut game, "nak"), (Team::Second, Phase::Throw));
    assert_eq!(due_after(&mut game, "mo, yut, nak"), (Team::Second, Phase::Move));
    assert_eq!(due_after(&mut game, "a mo, b yut"), (Team::First, Phase::Throw));
}

#[test]
fn the_double_bonus_is_thrown_at_once_into_the_pool() {
    let mut game = game_after(with_both(Rules::FAMILY), "a yut");
    assert_eq!(due_after(&mut game, "yut, do, A yut"), (Team::First, Phase::Throw));
    assert_eq!(due_after(&mut game, "gae, A do"), (Team::First, Phase::Move));
    assert_eq!(due_after(&mut game, "A gae"), (Team::Second, Phase::Throw));
}

#[test]
fn the_double_bonus_owes_two_throws_when_each_is_played_as_thrown() {
    let mut game = game_after(with_both(Rules::STATEMENT), "a mo");
    due_after(&mut game, "mo, A mo");
    assert_eq!(game.state().throws_owed(), 2);
    assert_eq!(due_after(&mut game.clone(), "nak"), (Team::First, Phase::Throw));
    assert_eq!(due_after(&mut game, "do"), (Team::First, Phase::Move));
    assert_eq!(due_after(&mut game, "A do, gae, A gae"), (Team::Second, Phase::Throw));
}

#[test]
fn all_back_dos_are_lost_when_the_last_piece_leaves_the_board() {
    let position = "A 날밭, B waiting, ab waiting".parse().unwrap();
    let pool = [Throw::Do, Throw::BackDo, Throw::BackDo];
    let mut game = Game::with_pool(Rules::FAMILY, position, Team::First, pool).unwrap();
    assert_eq!(due_after(&mut game, "A do"), (Team::Second, Phase::Throw));
    assert!(game.back_do_was_lost() && game.pool().is_empty());
    game.undo();
    assert_eq!(game.pool(), pool.into());
}

#[test]
fn a_pool_must_suit_the_rules() {
    let start = |pool: &str| {
        Game::with_pool(
            Rules::STATEMENT,
            Position::START,
            Team::First,
            pool.parse::<Pool>().unwrap(),
        )
    };
    assert_eq!(start("mo do"), Err(SetupError::NotPooled(2)));
    assert_eq!(start("back-do"), Err(SetupError::BackDoIsOff));
    assert_eq!(start("nothing"), Game::new(Rules::STATEMENT, 2, 4));
    assert_eq!(due_after(&mut start("mo").unwrap(), "A mo"), (Team::First, Phase::Throw));
}

#[test]
fn a_new_action_forgets_what_was_undone_but_a_refused_one_does_not() {
    let mut game = Game::new(Rules::FAMILY, 2, 4).unwrap();
    due_after(&mut game, "mo, do, A do");
    game.undo();
    game.undo();
    assert!(game.play(step("A mo")).is_err());
    assert!(game.undone().map(|action| action.to_string()).eq(["do", "A do"]));
    due_after(&mut game, "gae");
    assert_eq!(game.redo(), None);
}
