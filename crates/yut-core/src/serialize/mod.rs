//! `serde` for the types that are saved as something plainer, and checked on the way in.

mod game;
mod rules;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::convert::Infallible;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Move, Nak, Outcome, Piece, PieceSet, Place, Pool, Position, Rules, SetupError, State, Station,
    Sticks, Team, Throw, Way,
};

/// Implements both traits from a proxy, a function that makes it and one that checks it.
macro_rules! saved_as {
    ($($value:ty => $proxy:ty: $save:expr, $open:expr;)*) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let save: fn(Self) -> $proxy = $save;
                save(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let open: fn($proxy) -> Result<Self, _> = $open;
                open(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    )*};
}

saved_as! {
    Nak => f64: Nak::chance, Nak::new;
    Sticks => f64: Sticks::flat, Sticks::new;
    Piece => char: Piece::letter, |letter| letter.encode_utf8(&mut [0; 4]).parse();
    Place => Cow<'static, str>: |place| place.name().into(), |name| name.parse();
    PieceSet => Vec<Piece>: |set| set.iter().collect(), open_piece_set;
    Pool => Vec<Throw>: |pool| pool.iter().collect(), open_pool;
    Position => Vec<Vec<SavedPiece>>: save_position, open_position;
    Outcome => SavedOutcome: save_outcome, open_outcome;
    State => SavedState: save_state, open_state;
}

fn open_piece_set(pieces: Vec<Piece>) -> Result<PieceSet, Infallible> {
    Ok(pieces.into_iter().collect())
}

fn open_pool(throws: Vec<Throw>) -> Result<Pool, &'static str> {
    if throws.contains(&Throw::Nak) {
        return Err("expected a pool of throws that move, found a nak");
    }
    Ok(throws.into_iter().collect())
}

/// A position is a list of teams, each a list such as `[{"at": "날도", "via": ["속모"]}]`.
#[derive(Serialize, Deserialize)]
struct SavedPiece {
    at: Place,
    #[serde(default)]
    via: Vec<Station>,
}

fn save_position(position: Position) -> Vec<Vec<SavedPiece>> {
    let mut teams: Vec<_> = position.teams().iter().map(|_| Vec::new()).collect();
    for (piece, at) in position.pieces() {
        let via = position.token(piece).side_entries().collect();
        teams[piece.team().index()].push(SavedPiece { at, via });
    }
    teams
}

fn open_position(teams: Vec<Vec<SavedPiece>>) -> Result<Position, SetupError> {
    let routes = |team: Vec<SavedPiece>| team.into_iter().map(|it| (it.at, it.via)).collect();
    Position::from_routes(&teams.into_iter().map(routes).collect::<Vec<_>>())
}

/// An outcome is written out in full, for readers that do not know the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct SavedOutcome {
    piece: Piece,
    throw: Throw,
    way: Way,
    from: Place,
    path: Vec<Station>,
    to: Place,
    moved: PieceSet,
    joined: PieceSet,
    captured: PieceSet,
    finished: PieceSet,
}

fn save_outcome(outcome: Outcome) -> SavedOutcome {
    let Move { piece, throw, way } = outcome.played();
    SavedOutcome {
        piece,
        throw,
        way,
        from: outcome.from(),
        path: outcome.path().collect(),
        to: outcome.to(),
        moved: outcome.moved(),
        joined: outcome.joined(),
        captured: outcome.captured(),
        finished: outcome.finished(),
    }
}

fn open_outcome(saved: SavedOutcome) -> Result<Outcome, &'static str> {
    let played = Move { piece: saved.piece, throw: saved.throw, way: saved.way };
    let met = saved.joined.iter().chain(saved.captured.iter()).collect();
    Outcome::candidates(played, saved.from, saved.moved, met)
        .find(|&outcome| save_outcome(outcome) == saved)
        .ok_or("no legal move has this outcome")
}

/// The phase follows from the rest.
#[derive(Serialize, Deserialize)]
struct SavedState {
    rules: Rules,
    position: Position,
    turn: Team,
    pool: Pool,
    throws_owed: u32,
}

fn save_state(state: State) -> SavedState {
    SavedState {
        rules: state.rules(),
        position: state.position(),
        turn: state.turn(),
        pool: state.pool(),
        throws_owed: state.throws_owed(),
    }
}

fn open_state(saved: SavedState) -> Result<State, SetupError> {
    State::mid_turn(saved.rules, saved.position, saved.turn, saved.pool, saved.throws_owed)
}
