//! One team's pieces, without their letters.

use std::sync::LazyLock;

use yut_core::{Move, Place, Position, Station, Team, Throw};

use crate::variant::RULES;

pub(crate) const MAX_PIECES: usize = 4;

/// A [`Place`] as a number: finished, then the stations, then waiting.
pub(crate) type Spot = u8;
pub(crate) const FINISHED: Spot = 0;
pub(crate) const WAITING: Spot = Station::COUNT as Spot + 1;
pub(crate) const SPOTS: usize = WAITING as usize + 1;

/// Where a team's pieces are. Every move leads to a side that sorts earlier.
///
/// The bytes, from the most significant, are the two of its [`Level`] and its sorted spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side(u64);

/// How far a side has to go. No move stays within a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) unfinished: u8,
    distance: u8,
}

impl Side {
    pub(crate) fn new(mut spots: [Spot; MAX_PIECES]) -> Self {
        spots.sort_unstable();
        let unfinished = spots.iter().filter(|&&spot| spot != FINISHED).count() as u8;
        let distance = spots.iter().map(|&spot| MOST_MOVES[usize::from(spot)]).sum();
        let [a, b, c, d] = spots;
        Self(u64::from_be_bytes([0, 0, unfinished, distance, a, b, c, d]))
    }

    /// A team of fewer than four counts its missing pieces as finished.
    pub(crate) fn of(position: &Position, team: Team) -> Self {
        Self::new(team.pieces().map(|piece| position.place(piece).map_or(FINISHED, spot)))
    }

    pub(crate) fn spots(self) -> [Spot; MAX_PIECES] {
        (self.0 as u32).to_be_bytes()
    }

    pub(crate) fn level(self) -> Level {
        let [_, _, unfinished, distance, ..] = self.0.to_be_bytes();
        Level { unfinished, distance }
    }

    /// The stations that the side holds, once each.
    pub(crate) fn stations(self) -> impl Iterator<Item = Spot> {
        let spots = self.spots();
        let is_first = move |&i: &usize| i == 0 || spots[i] != spots[i - 1];
        let distinct = (0..MAX_PIECES).filter(is_first).map(move |i| spots[i]);
        distinct.filter(|&spot| spot != FINISHED && spot != WAITING)
    }

    /// The sides that `throw` can lead to.
    pub(crate) fn after(self, throw: Throw) -> impl Iterator<Item = Self> {
        let position = facing(self.spots(), FINISHED);
        let moves = position.moves(Team::First, throw, RULES);
        moves.map(move |played| Self::of(&after(position, played), Team::First))
    }

    /// The side once a rival has landed on `station`, unless the side blocks every way there.
    pub(crate) fn captured_on(self, station: Spot) -> Option<Self> {
        let spots = self.spots();
        let is_free = |from: Spot| from == WAITING || !spots.contains(&from);
        let &(from, throw) = WAYS_IN[usize::from(station)].iter().find(|way| is_free(way.0))?;
        let strike = Move::new(Team::Second.pieces()[0], throw);
        Some(Self::of(&after(facing(spots, from), strike), Team::First))
    }
}

/// For each spot, the spots and throws that lead to it.
static WAYS_IN: LazyLock<[Vec<(Spot, Throw)>; SPOTS]> = LazyLock::new(|| {
    let mut ways = [const { Vec::new() }; SPOTS];
    let lone = Team::Second.pieces()[0];
    for from in FINISHED + 1..=WAITING {
        for throw in Throw::FORWARD {
            let end = after(facing([FINISHED; MAX_PIECES], from), Move::new(lone, throw));
            ways[usize::from(end.place(lone).map_or(FINISHED, spot))].push((from, throw));
        }
    }
    ways
});

/// For each spot, the most moves that a piece can take to finish. The fewest would not do as a
/// distance, since running past a shortcut raises it.
static MOST_MOVES: LazyLock<[u8; SPOTS]> = LazyLock::new(|| {
    let mut most = [0; SPOTS];
    for _ in 0..SPOTS {
        for (to, ways) in WAYS_IN.iter().enumerate() {
            for &(from, _) in ways {
                most[usize::from(from)] = most[usize::from(from)].max(most[to] + 1);
            }
        }
    }
    most
});

/// The first team on `spots`, and the second with one piece left, on `rival`.
fn facing(spots: [Spot; MAX_PIECES], rival: Spot) -> Position {
    let teams = [spots, [rival, FINISHED, FINISHED, FINISHED]].map(|team| team.map(place));
    Position::from_places(teams).expect("the rival's spot is free")
}

fn after(mut position: Position, played: Move) -> Position {
    position.play(played, RULES).expect("an unfinished piece can play any forward throw");
    position
}

fn spot(place: Place) -> Spot {
    match place {
        Place::Finished => FINISHED,
        Place::At(station) => station.index() as Spot + 1,
        Place::Waiting => WAITING,
    }
}

fn place(spot: Spot) -> Place {
    match spot {
        FINISHED => Place::Finished,
        WAITING => Place::Waiting,
        _ => Place::At(Station::ALL[usize::from(spot - 1)]),
    }
}
