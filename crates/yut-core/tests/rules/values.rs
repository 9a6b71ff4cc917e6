//! What the small values answer.

use insta::assert_snapshot;
use yut_core::{Nak, PieceSet, Place, Position, Replay, Rules, State, Station, Team, Throw, Way};

use crate::common::{after, piece, step};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn steps_left_follow_the_shortest_route() {
    let stations = [Station::Do, Station::Apbat, Station::Dwitdo, Station::Bang, Station::Sokyut];
    assert_eq!(stations.map(|station| Place::At(station).steps_left()), [11, 7, 11, 4, 8]);
    assert_eq!([Place::Waiting, Place::Finished].map(Place::steps_left), [12, 0]);
}

#[test]
fn a_set_holds_each_of_its_pieces_once() {
    let set: PieceSet = "BzaB".parse().unwrap();
    let held: String = "ABCDabcdWXYZwxyz".chars().filter(|&it| set.contains(piece(it))).collect();
    assert_eq!((held.as_str(), set.len()), ("Baz", 3));
}

#[test]
fn a_list_of_moves_knows_its_length() {
    let mut moves = position("A 방, B waiting, ab 도").moves(Team::First, Throw::Do, Rules::FAMILY);
    assert_eq!(moves.len(), 3);
    assert_eq!(moves.nth(2), Some(step("A do long")));
    assert_eq!(moves.len(), 0);
}

#[test]
fn yut_mo_and_a_capture_earn_a_throw() {
    let earns = |moves| after(Rules::STATEMENT, moves).1.earns_throw();
    let moves = ["A yut", "A mo", "a do, A do", "B do, A do", "A geol"];
    assert_eq!(moves.map(earns), [true, true, true, false, false]);
}

#[test]
fn a_rotated_position_keeps_the_order_of_play() {
    let three = position("A 도, a 개, W 걸");
    assert_eq!(three.rotated(Team::Second), position("A 개, a 걸, W 도"));
    assert_eq!(three.rotated(Team::Fourth), three);
}

#[test]
fn a_canonical_state_ignores_which_piece_is_which() {
    let state = |text| State::new(Rules::FAMILY, position(text), Team::Second).unwrap();
    let [one, other] = ["A 걸, B 개, ab waiting", "A 개, B 걸, ab waiting"].map(state);
    assert_ne!(one, other);
    assert_eq!(one.canonical(), other.canonical());
}

#[test]
fn admitted_teams_wait_and_the_others_stay() {
    let mut replay = Replay::with_pieces(Rules::STATEMENT, 1).unwrap();
    replay.push(step("a gae")).unwrap();
    replay.admit(Team::Third);
    assert_eq!(replay.position(), position("A waiting, a 개, W waiting"));
}

#[test]
fn a_nak_keeps_its_chance() {
    let nak = Nak::new(0.25).unwrap();
    assert_eq!((nak.chance(), f64::from(nak)), (0.25, 0.25));
}

#[test]
fn failing_tests_show_them_briefly() {
    let (position, outcome) = after(Rules::STATEMENT, "A do, B do");
    let moves = position.moves(Team::Second, Throw::Mo, Rules::STATEMENT);
    let values = (Nak::new(0.25).unwrap(), outcome, position.pieces_at(Station::Do), moves);
    assert_snapshot!(
        format!("{values:?} {}", Way::Long),
        @"(Nak(0.25), Outcome(B do: waiting → 도, joins A), {A, B}, [Move { piece: a, throw: Mo, way: Short }]) long"
    );
}
