//! One team's pieces, without their letters.

pub(crate) mod numbering;

use std::sync::LazyLock;

use yut_core::{Move, Place, Position, Station, Team, Throw};

use crate::RULES;

pub(crate) const MAX_PIECES: usize = 4;

/// A [`Place`] as a number: finished, then the stations, then waiting.
pub(crate) type PlaceCode = u8;
pub(crate) const FINISHED: PlaceCode = 0;
pub(crate) const WAITING: PlaceCode = Station::COUNT as PlaceCode + 1;
pub(crate) const PLACES: usize = WAITING as usize + 1;

/// Where a team's pieces are. Every move leads to a side that sorts earlier.
///
/// The bytes, from the most significant, are the two of its [`Stage`] and its sorted places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side(u64);

/// How far a side has to go. No move stays within a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) unfinished: u8,
    distance: u8,
}

impl Side {
    pub(crate) fn new(mut places: [PlaceCode; MAX_PIECES]) -> Self {
        places.sort_unstable();
        let unfinished = places.iter().filter(|&&code| code != FINISHED).count() as u8;
        let distance = places.iter().map(|&code| MOST_MOVES[usize::from(code)]).sum();
        let [a, b, c, d] = places;
        Self(u64::from_be_bytes([0, 0, unfinished, distance, a, b, c, d]))
    }

    /// A team of fewer than four counts its missing pieces as finished.
    pub(crate) fn of(position: &Position, team: Team) -> Self {
        Self::new(team.pieces().map(|piece| position.place(piece).map_or(FINISHED, code)))
    }

    pub(crate) fn places(self) -> [PlaceCode; MAX_PIECES] {
        (self.0 as u32).to_be_bytes()
    }

    pub(crate) fn stage(self) -> Stage {
        let [_, _, unfinished, distance, ..] = self.0.to_be_bytes();
        Stage { unfinished, distance }
    }

    /// The stations that the side holds, once each.
    pub(crate) fn stations(self) -> impl Iterator<Item = PlaceCode> {
        let places = self.places();
        let is_first = move |&i: &usize| i == 0 || places[i] != places[i - 1];
        let distinct = (0..MAX_PIECES).filter(is_first).map(move |i| places[i]);
        distinct.filter(|&code| code != FINISHED && code != WAITING)
    }

    /// The sides that `throw` can lead to.
    pub(crate) fn after(self, throw: Throw) -> impl Iterator<Item = Self> {
        let position = facing(self.places(), FINISHED);
        let moves = position.moves(Team::First, throw, RULES);
        moves.map(move |played| Self::of(&after(position, played), Team::First))
    }

    /// The side once a rival has landed on `station`, unless the side blocks every way there.
    pub(crate) fn captured_on(self, station: PlaceCode) -> Option<Self> {
        let places = self.places();
        let is_free = |from: PlaceCode| from == WAITING || !places.contains(&from);
        let &(from, throw) = WAYS_IN[usize::from(station)].iter().find(|way| is_free(way.0))?;
        let strike = Move::new(Team::Second.pieces()[0], throw);
        Some(Self::of(&after(facing(places, from), strike), Team::First))
    }
}

/// For each place, the places and throws that lead to it.
static WAYS_IN: LazyLock<[Vec<(PlaceCode, Throw)>; PLACES]> = LazyLock::new(|| {
    let mut ways = [const { Vec::new() }; PLACES];
    let lone = Team::Second.pieces()[0];
    for from in FINISHED + 1..=WAITING {
        for throw in Throw::FORWARD {
            let end = after(facing([FINISHED; MAX_PIECES], from), Move::new(lone, throw));
            ways[usize::from(end.place(lone).map_or(FINISHED, code))].push((from, throw));
        }
    }
    ways
});

/// For each place, the most moves that a piece can take to finish. The fewest would not do as a
/// distance, since running past a shortcut raises it.
static MOST_MOVES: LazyLock<[u8; PLACES]> = LazyLock::new(|| {
    let mut most = [0; PLACES];
    for _ in 0..PLACES {
        for (to, ways) in WAYS_IN.iter().enumerate() {
            for &(from, _) in ways {
                most[usize::from(from)] = most[usize::from(from)].max(most[to] + 1);
            }
        }
    }
    most
});

/// The first team on `places`, and the second with one piece left, on `rival`.
fn facing(places: [PlaceCode; MAX_PIECES], rival: PlaceCode) -> Position {
    let teams = [places, [rival, FINISHED, FINISHED, FINISHED]].map(|team| team.map(place));
    Position::from_places(teams).expect("the rival's place is free")
}

fn after(mut position: Position, played: Move) -> Position {
    position.play(played, RULES).expect("an unfinished piece can play any forward throw");
    position
}

fn code(place: Place) -> PlaceCode {
    match place {
        Place::Finished => FINISHED,
        Place::At(station) => station.index() as PlaceCode + 1,
        Place::Waiting => WAITING,
    }
}

fn place(code: PlaceCode) -> Place {
    match code {
        FINISHED => Place::Finished,
        WAITING => Place::Waiting,
        _ => Place::At(Station::ALL[usize::from(code - 1)]),
    }
}
