//! The games that the net learns from: most often the two usual ones, but any can come up.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use yut_core::{Nak, Place, Position, Rules, State, Station, Sticks, Team};
use yut_player::training::{FLAT, MOST_NAK};

/// The start of a game, and its sticks.
pub(super) fn random(teams: RangeInclusive<usize>, rng: &mut impl Rng) -> (State, Sticks) {
    let any_sticks = Sticks::new(rng.random_range(FLAT)).expect("the range is of chances");
    let (rules, sticks) = match rng.random_range(0..100) {
        0..25 => (Rules::STATEMENT, Sticks::FAIR),
        25..30 => (Rules::STATEMENT, any_sticks),
        30..50 => (Rules::FAMILY, Sticks::FAIR),
        50..60 => (Rules::FAMILY, Sticks::REAL),
        60..65 => (Rules::FAMILY, any_sticks),
        _ => (any_rules(rng), any_sticks),
    };
    let teams = rng.random_range(teams);
    let pieces = match rng.random_range(0..100) {
        0..5 => 1,
        5..27 => 2,
        27..42 => 3,
        _ => 4,
    };
    // Scattered pieces teach it the positions that no sensible game reaches.
    let is_scattered = rng.random_bool(0.15);
    loop {
        let mut place = |_| if is_scattered { any_place(rng) } else { Place::Waiting };
        let places: Vec<Vec<_>> =
            (0..teams).map(|_| (0..pieces).map(&mut place).collect()).collect();
        let start = Position::from_places(places).and_then(|at| State::new(rules, at, Team::First));
        if let Ok(start) = start {
            return (start, sticks);
        }
    }
}

fn any_rules(rng: &mut impl Rng) -> Rules {
    let rules = Rules::all().nth(rng.random_range(0..16)).expect("there are sixteen");
    let nak = Nak::new(rng.random_range(0.0..MOST_NAK)).ok().filter(|_| rng.random_bool(0.3));
    Rules { nak, double_bonus: rng.random_bool(0.4), ..rules }
}

fn any_place(rng: &mut impl Rng) -> Place {
    match rng.random_range(0..Station::COUNT + 10) {
        0..6 => Place::Waiting,
        6..10 => Place::Finished,
        station => Place::At(Station::ALL[station - 10]),
    }
}
