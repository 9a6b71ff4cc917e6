//! Stations, routes and the drawing.

use insta::assert_snapshot;
use yut_core::{Finishing, Place, Position, Rules, Station, Team, Throw};

use crate::common::{after, last};

const RULES: Rules = Rules::STATEMENT;

#[test]
fn the_drawing() {
    assert_snapshot!(
        after(RULES, "A mo, B mo, C gae, a mo, a geol, d yut, D do, D yut, c mo, c mo").0
    );
}

#[test]
fn stations_are_drawn_in_the_statements_reading_order() {
    let offset = |station: &Station| {
        let position = Position::from_places([[Place::At(*station)], [Place::Waiting]]).unwrap();
        position.to_string().find('A')
    };
    let mut stations = Station::ALL;
    stations.sort_by_key(offset);
    assert_eq!(
        stations.map(Station::korean).join(" "),
        "뒷밭 뒷윷 뒷걸 뒷개 뒷도 앞밭 뒷모도 앞모도 찌도 윷 뒷모개 앞모개 찌개 걸 방 찌걸 개 속윷 사려 찌윷 도 속모 안찌 \
         쩔밭 날도 날개 날걸 날윷 날밭"
    );
}

#[test]
fn a_stations_point_is_where_it_is_drawn() {
    for station in Station::ALL {
        let position = Position::from_places([[Place::At(station)], [Place::Waiting]]).unwrap();
        let offset = position.to_string().find('A').unwrap() as i32;
        assert_eq!(station.point(), (offset / 33, offset % 33));
    }
}

#[test]
fn indices_are_dense_and_names_match() {
    for (index, station) in Station::ALL.into_iter().enumerate() {
        assert_eq!(station.index(), index);
        assert_eq!(station.romanised(), format!("{station:?}").to_lowercase());
    }
}

#[test]
fn passing_through_the_centre_goes_straight_on() {
    assert_snapshot!(last(RULES, "A mo, A mo"), @"A mo: 앞밭 → 앞모도 → 앞모개 → 방 → 속윷 → 속모");
    assert_snapshot!(last(RULES, "A yut, A yut, A gae, A yut"), @"A yut: 뒷밭 → 뒷모도 → 뒷모개 → 방 → 사려");
}

#[test]
fn a_station_reached_by_two_routes_is_one_station() {
    let routes = [
        ("A mo, A geol", "X yut, X yut, X gae, X geol"),
        ("A mo, A mo, A do", "X yut, X yut, X yut, X geol"),
        ("A mo, A geol, A geol", "X yut, X yut, X yut, X yut, X yut"),
    ];
    for rules in [RULES, Rules::FAMILY] {
        for (first, second) in routes {
            let meet =
                |letter| after(rules, &format!("{first}, {}", second.replace('X', letter))).1;
            assert_eq!(meet("B").joined().to_string(), "A");
            assert_eq!(meet("b").captured().to_string(), "A");
        }
    }
}

#[test]
fn routes_tell_positions_apart_only_with_back_do() {
    let same =
        |rules| after(rules, "A mo, A geol").0 == after(rules, "A yut, A yut, A gae, A geol").0;
    assert!(same(RULES));
    assert!(!same(Rules::FAMILY));
}

#[test]
fn canonical_positions_ignore_which_piece_is_which() {
    let canonical = |moves| after(RULES, moves).0.canonical();
    assert_eq!(canonical("A do, B geol, a gae"), canonical("D do, A geol, c gae"));
    assert_ne!(canonical("A do, a gae"), canonical("a do, A gae"));
}

#[test]
fn home_finishes_when_passed_or_reached() {
    let moves = "A mo, A geol, A geol";
    assert_snapshot!(last(RULES, moves), @"A geol: 방 → 사려 → 안찌 → 날밭");
    let reach = Rules { finishing: Finishing::ReachHome, ..RULES };
    assert_snapshot!(last(reach, moves), @"A geol: 방 → 사려 → 안찌 → 날밭 → finished");
    assert_eq!(after(reach, moves).1.finished().to_string(), "A");
    assert!(after(RULES, moves).1.finished().is_empty());
}

#[test]
fn a_position_gives_back_its_places() {
    let places =
        [[Place::Finished, Station::Bang.into()], [Place::Waiting; 2], [Station::Do.into(); 2]];
    let position = Position::from_places(places).unwrap();
    assert_eq!((position.teams(), position.pieces_per_team()), (&Team::ALL[..3], 2));
    assert!(position.teams().iter().flat_map(|&team| position.places(team)).eq(places.concat()));
    assert_eq!(position.place(Team::First.pieces()[2]), None);
    assert!(position.moves(Team::Fourth, Throw::Do, RULES).is_empty());
    assert!(!position.has_finished(Team::Fourth));
    assert_eq!(size_of::<Position>(), 16);
}
