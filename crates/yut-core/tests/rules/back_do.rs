//! Every case of back-do (빽도).

use insta::assert_snapshot;
use yut_core::{Finishing, Game, Phase, Rules, Team, Throw, Throws};

use crate::common::{after, last, step};

const RULES: Rules = Rules::FAMILY;

/// The stations that `A` visits by `count` back-dos in a row, after `moves`.
fn retreat(moves: &str, count: usize) -> String {
    let (mut position, _) = after(RULES, moves);
    let back = |_| position.play(step("A back-do"), RULES).unwrap().to().to_string();
    (0..count).map(back).collect::<Vec<_>>().join(" ")
}

#[test]
fn from_the_centre_it_takes_the_diagonal_it_came_by() {
    assert_snapshot!(retreat("A mo, A geol", 4), @"앞모개 앞모도 앞밭 윷");
    assert_snapshot!(retreat("A mo, A mo long, A geol", 4), @"뒷모개 뒷모도 뒷밭 뒷윷");
}

#[test]
fn from_the_last_side_it_retraces_each_of_three_routes() {
    assert_snapshot!(retreat("A yut, A yut, A yut, A yut", 3), @"쩔밭 찌윷 찌걸");
    assert_snapshot!(retreat("A mo, A mo, A gae", 6), @"쩔밭 속모 속윷 방 앞모개 앞모도");
    assert_snapshot!(retreat("A mo, A mo long, A geol, A yut long", 6), @"쩔밭 속모 속윷 방 뒷모개 뒷모도");
}

#[test]
fn from_home_it_retraces_each_of_five_routes() {
    assert_snapshot!(retreat("A yut, A yut, A yut, A yut, A yut", 6), @"날윷 날걸 날개 날도 쩔밭 찌윷");
    assert_snapshot!(retreat("A mo, A geol, A geol", 4), @"안찌 사려 방 앞모개");
    assert_snapshot!(retreat("A mo, A mo long, A geol, A geol", 4), @"안찌 사려 방 뒷모개");
    assert_snapshot!(retreat("A mo, A mo, A mo, A do", 9), @"날윷 날걸 날개 날도 쩔밭 속모 속윷 방 앞모개");
    assert_snapshot!(
        retreat("A mo, A mo long, A geol, A mo long, A geol", 9),
        @"날윷 날걸 날개 날도 쩔밭 속모 속윷 방 뒷모개"
    );
}

#[test]
fn steps_taken_back_are_forgotten() {
    let moves = "A mo, A mo long, A geol, A back-do, A back-do, A back-do";
    assert_eq!(after(RULES, moves).0, after(RULES, "A mo, A mo long").0);
}

#[test]
fn a_stack_follows_its_latest_arrival() {
    let (by_right, by_left) = ("A mo, A geol", "B mo, B mo long, B geol");
    assert_snapshot!(retreat(&format!("{by_right}, {by_left}"), 1), @"뒷모개");
    assert_snapshot!(retreat(&format!("{by_left}, {by_right}"), 1), @"앞모개");
    // Arriving by a back-do counts too.
    assert_snapshot!(retreat("A mo, A geol, B mo, B mo long, B yut, B back-do", 1), @"뒷모개");
}

#[test]
fn from_the_first_station_it_goes_home_as_if_round_the_rim() {
    assert_snapshot!(retreat("A do", 7), @"날밭 날윷 날걸 날개 날도 쩔밭 찌윷");
    assert!(retreat("A do", 21).ends_with("개 도 날밭"));
    assert_snapshot!(last(RULES, "A do, A back-do, A do"), @"A do: 날밭 → finished");
    let reach = Rules { finishing: Finishing::ReachHome, ..RULES };
    assert_snapshot!(last(reach, "A do, A back-do"), @"A back-do: 도 → 날밭 → finished");
}

#[test]
fn it_captures_and_stacks() {
    assert_snapshot!(last(RULES, "a do, b do, A gae, A back-do"), @"A back-do: 개 → 도, captures ab");
    assert_snapshot!(last(RULES, "B do, A gae, C gae, A back-do"), @"A back-do: 개 → 도, carries C, joins B");
    assert_snapshot!(last(RULES, "a mo, a geol, a geol, A do, A back-do"), @"A back-do: 도 → 날밭, captures a");
}

#[test]
fn back_on_a_fork_a_piece_takes_the_shortcut() {
    let rules = Rules { back_do: true, ..Rules::STATEMENT };
    assert_snapshot!(last(rules, "A yut, A gae, A back-do, A do"), @"A do: 앞밭 → 앞모도");
    assert_snapshot!(last(rules, "A mo, A yut, A back-do, A do"), @"A do: 방 → 사려");
}

#[test]
fn with_no_piece_on_the_board_it_is_lost() {
    for throws in [Throws::AsThrown, Throws::Pooled] {
        let mut game = Game::new(Rules { throws, ..RULES }, 2, 4).unwrap();
        game.throw(Throw::BackDo).unwrap();
        assert!(game.back_do_was_lost() && game.pool().is_empty());
        assert_eq!((game.turn(), game.phase()), (Team::Second, Phase::Throw));
        game.throw(Throw::Do).unwrap();
        assert!(!game.back_do_was_lost());
    }
}

#[test]
fn in_a_pool_it_waits_for_a_piece_to_enter() {
    let mut game = Game::new(RULES, 2, 4).unwrap();
    game.throw(Throw::Yut).unwrap();
    game.throw(Throw::BackDo).unwrap();
    assert!(game.moves().eq([step("A yut")]));
    game.play(step("A yut")).unwrap();
    assert!(game.moves().eq([step("A back-do")]));
}

#[test]
fn in_a_pool_it_is_lost_when_the_last_piece_on_the_board_leaves() {
    let mut game = Game::from_position(RULES, after(RULES, "A mo, A geol").0, Team::First).unwrap();
    game.throw(Throw::Yut).unwrap();
    game.throw(Throw::BackDo).unwrap();
    game.play(step("A yut")).unwrap();
    assert!(game.back_do_was_lost());
    assert_eq!(game.turn(), Team::Second);
}
