//! What the rules and the sticks mean for one piece alone: how far it has to go, and where it can
//! land with one throw. These tables are what lets one net play under every rule.

use yut_core::{Place, Position, Rules, Station, Sticks, Team, Throw, Way};

/// The number of a waiting piece's place. The stations come before it.
pub(super) const WAITING: usize = Station::COUNT;
pub(super) const FINISHED: usize = WAITING + 1;

/// A number for each place, padded to whole vectors.
pub(super) type ByPlace<T = f32> = [T; 32];

/// Enough for the lengths to settle: only a back-do leads to a place that a sweep has yet to visit.
const SWEEPS: usize = 6;

#[inline]
pub(super) const fn number(place: Place) -> usize {
    match place {
        Place::At(station) => station.index(),
        Place::Waiting => WAITING,
        Place::Finished => FINISHED,
    }
}

#[derive(Debug)]
pub(super) struct Track {
    /// By place and throw, where the short way leads. A piece that cannot move stays.
    pub(super) next: ByPlace<[u8; Throw::ALL.len()]>,
    /// By place, the turns that a piece needs to finish, on average.
    pub(super) turns: ByPlace,
    /// From one place to another, the chance of landing there by one throw.
    pub(super) reach: ByPlace<ByPlace>,
}

impl Track {
    pub(super) fn new(rules: Rules, sticks: Sticks) -> Self {
        let odds = Throw::ALL.map(|throw| sticks.chance(throw, rules) as f32);
        let mut next = [[FINISHED as u8; Throw::ALL.len()]; 32];
        let mut reach = [[0.0; 32]; 32];
        for place in Station::ALL.map(Place::At).into_iter().chain([Place::Waiting]) {
            let from = number(place);
            next[from].fill(from as u8);
            let alone = Position::from_places([[place], [Place::Waiting]]).unwrap_or_default();
            for played in Throw::ALL.into_iter().flat_map(|t| alone.moves(Team::First, t, rules)) {
                let Ok(outcome) = { alone }.play(played, rules) else { continue };
                reach[from][number(outcome.to())] += odds[played.throw.index()];
                if played.way == Way::Short {
                    next[from][played.throw.index()] = number(outcome.to()) as u8;
                }
            }
        }
        Self { next, turns: turns(&next, odds), reach }
    }
}

fn turns(next: &ByPlace<[u8; Throw::ALL.len()]>, odds: [f32; Throw::ALL.len()]) -> ByPlace {
    let turns_a_throw = 1.0 - odds[Throw::Yut.index()] - odds[Throw::Mo.index()];
    let no_nak: f32 = odds.iter().sum();
    let mut turns = [0.0; 32];
    for _ in 0..SWEEPS {
        for from in (0..WAITING).rev().chain([WAITING]) {
            let after = next[from].iter().zip(odds).map(|(&to, p)| p * turns[usize::from(to)]);
            turns[from] = (turns_a_throw + after.sum::<f32>()) / no_nak;
        }
    }
    turns
}
