//! Yut's winning chances by plain value iteration in `f64`, over `yut-core`'s public moves.

use std::collections::BTreeMap;

use yut_core::{Place, Position, Rules, Station, Sticks, Team, Throw};

const RULES: Rules = Rules::STATEMENT;

/// Where a move leads: a win, or a position by its index, with the mover or the opponent to throw.
enum Next {
    Won,
    Again(usize),
    Passed(usize),
}

/// The first team's chance, when it is about to throw, in each canonical unfinished position.
pub fn solve(pieces: usize, sticks: Sticks) -> BTreeMap<Position, f64> {
    let positions = unfinished_positions(pieces);
    let index = |position: Position| positions.binary_search(&position.canonical()).unwrap();
    let next = |mut position: Position, played| {
        let again = position.play(played, RULES).unwrap().earns_throw();
        if position.has_finished(Team::First) {
            Next::Won
        } else if again {
            Next::Again(index(position))
        } else {
            let swapped =
                [Team::Second, Team::First].map(|t| position.places(t).collect::<Vec<_>>());
            Next::Passed(index(Position::from_places(swapped).unwrap()))
        }
    };
    let moves: Vec<[Vec<Next>; 5]> = (positions.iter())
        .map(|&p| {
            Throw::FORWARD.map(|t| p.moves(Team::First, t, RULES).map(|m| next(p, m)).collect())
        })
        .collect();

    let mut values = vec![0.5; positions.len()];
    let mut largest_change = 1.0_f64;
    while largest_change > 1e-9 {
        largest_change = 0.0;
        for (i, moves) in moves.iter().enumerate() {
            let worth = |next: &Next| match *next {
                Next::Won => 1.0,
                Next::Again(j) => values[j],
                Next::Passed(j) => 1.0 - values[j],
            };
            let mut value = 0.0;
            for (&throw, moves) in Throw::FORWARD.iter().zip(moves) {
                value += sticks.chance(throw, RULES) * moves.iter().map(worth).fold(0.0, f64::max);
            }
            largest_change = largest_change.max((value - values[i]).abs());
            values[i] = value;
        }
    }
    positions.into_iter().zip(values).collect()
}

fn unfinished_positions(pieces: usize) -> Vec<Position> {
    let places = Station::ALL.map(Place::At).into_iter().chain([Place::Waiting, Place::Finished]);
    let mut teams = vec![vec![]];
    for _ in 0..pieces {
        let longer = |team: Vec<Place>| places.clone().map(move |p| [&team[..], &[p]].concat());
        teams = teams.into_iter().flat_map(longer).filter(|team| team.is_sorted()).collect();
    }
    teams.retain(|team| team.iter().any(|&place| place != Place::Finished));
    let pairs = teams.iter().flat_map(|a| teams.iter().map(move |b| Position::from_places([a, b])));
    let mut positions: Vec<_> = pairs.flatten().map(|position| position.canonical()).collect();
    positions.sort();
    positions
}
