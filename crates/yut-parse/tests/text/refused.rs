//! Every message, and the typed facts behind them.

use insta::assert_snapshot;
use yut_core::{MoveError, Piece, Rules};
use yut_parse::{AlreadyFinished, Error, ErrorKind, Location, replay, replay_with};

const LEFT_IN_A_STACK: &str = "6\nA BBBB\nB BBBB\nA FFFB\n\nA FFFF\na FBBB\nB FBBB\n";

fn transcript(inputs: &[&str], refuse: impl Fn(&str) -> Error) -> String {
    let entry =
        |input: &&str| format!("{input:?} ({:?})\n{}\n\n", refuse(input).kind(), refuse(input));
    inputs.iter().map(entry).collect()
}

#[test]
fn judge_messages() {
    let inputs = [
        "",
        "Yut Nori\n1\nA FFBB",
        "A FFBB",
        "0",
        "-1",
        "1000001",
        "999999999999999999999999",
        "1 A FFBB",
        "2\nA FFBB",
        "1\nA FFBB\nB FFBB",
        "1\nE FFBB",
        "1\nW FFBB",
        "1\nAFFBB",
        "2\nA\nB FFBB",
        "1\nA FF",
        "1\nA FFBBF",
        "1\nA FFXB",
        "1\nA F\u{1b}[2J",
        "1\nA gae",
        "1\nA FFBB long",
        "4\nA BBBB\nA FFFB\nA FFFF\nA FBBB",
        LEFT_IN_A_STACK,
    ];
    assert_snapshot!(transcript(&inputs, |input| replay(input).unwrap_err()));
}

#[test]
fn house_rule_messages() {
    let inputs = [
        "1\nA knack",
        "1\nE do",
        "2\nA\nB do",
        "1\nA A",
        "1\nA do short do",
        "1\nA do left",
        "1\nA do long",
        "2\nB 도\nA 빽도",
        "2\nA 모\nA 빽도 long",
    ];
    let unavailable = ["2\nA do\nA back-do", "2\nA mo\nA do long", "1\nA nak"];
    assert_snapshot!(
        transcript(&inputs, |input| replay_with(input, Rules::FAMILY).unwrap_err())
            + &transcript(&unavailable, |input| replay_with(input, Rules::STATEMENT).unwrap_err())
    );
}

#[test]
fn broken_rules_are_typed() {
    let [a, b] = ['A', 'B'].map(|letter| Piece::from_letter(letter).unwrap());
    let error = replay(LEFT_IN_A_STACK).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Rule);
    assert_eq!(error.position(), Location { line: 8, column: 1 });
    assert_eq!(error.rule(), Some(&AlreadyFinished { piece: b, line: 6, carried_by: Some(a) }));

    let error = replay_with("2\nB do\nA back-do", Rules::FAMILY).unwrap_err();
    assert_eq!(error.rule(), Some(&MoveError::BackDoWhileWaiting(a)));
}

#[test]
fn a_piece_that_finished_before_the_call_is_already_finished() {
    let start = replay("3\nA BBBB\nA FFFB\nA FFFF").unwrap();
    let error = replay_with("1\nA do", start).unwrap_err();
    let piece = Piece::from_letter('A').unwrap();
    assert_eq!(error.rule(), Some(&AlreadyFinished { piece, line: 0, carried_by: None }));
    assert_snapshot!(error, @r"
    line 2, column 1: expected a piece that has not finished, found `A`
    2 | A do
      | ^
    note: piece A finished before these moves
    ");
}
