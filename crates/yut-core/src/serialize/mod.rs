//! `serde` for the types that are saved as something plainer, and checked on the way in.

mod game;
mod rules;

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

pub(crate) use self::game::{SavedGame, SavedReplay, SavedState};
pub(crate) use self::rules::SavedRules;
use crate::{
    Move, Outcome, ParseError, Piece, PieceSet, Place, Pool, Position, SetupError, Station, Throw,
    Way,
};

/// A piece is its letter.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedLetter(char);

impl From<Piece> for SavedLetter {
    fn from(piece: Piece) -> Self {
        Self(piece.letter())
    }
}

impl TryFrom<SavedLetter> for Piece {
    type Error = ParseError;

    fn try_from(SavedLetter(letter): SavedLetter) -> Result<Self, ParseError> {
        letter.encode_utf8(&mut [0; 4]).parse()
    }
}

/// A place is one string, which every format can read back.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedPlace(Cow<'static, str>);

impl From<Place> for SavedPlace {
    fn from(place: Place) -> Self {
        Self(place.name().into())
    }
}

impl TryFrom<SavedPlace> for Place {
    type Error = ParseError;

    fn try_from(SavedPlace(name): SavedPlace) -> Result<Self, ParseError> {
        name.parse()
    }
}

/// A set of pieces and a pool are lists.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedList<T>(Vec<T>);

impl From<PieceSet> for SavedList<Piece> {
    fn from(pieces: PieceSet) -> Self {
        Self(pieces.iter().collect())
    }
}

impl From<SavedList<Piece>> for PieceSet {
    fn from(SavedList(pieces): SavedList<Piece>) -> Self {
        pieces.into_iter().collect()
    }
}

impl From<Pool> for SavedList<Throw> {
    fn from(pool: Pool) -> Self {
        Self(pool.iter().collect())
    }
}

impl TryFrom<SavedList<Throw>> for Pool {
    type Error = &'static str;

    fn try_from(SavedList(throws): SavedList<Throw>) -> Result<Self, Self::Error> {
        if throws.contains(&Throw::Nak) {
            return Err("expected a pool of throws that move, found a nak");
        }
        Ok(throws.into_iter().collect())
    }
}

/// A position is a list of teams, each a list such as `[{"at": "날도", "via": ["속모"]}]`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedPosition(Vec<Vec<SavedPiece>>);

#[derive(Serialize, Deserialize)]
struct SavedPiece {
    at: Place,
    #[serde(default)]
    via: Vec<Station>,
}

impl From<Position> for SavedPosition {
    fn from(position: Position) -> Self {
        let mut teams: Vec<_> = position.teams().iter().map(|_| Vec::new()).collect();
        for (piece, at) in position.pieces() {
            let via = position.token(piece).side_entries().collect();
            teams[piece.team().index()].push(SavedPiece { at, via });
        }
        Self(teams)
    }
}

impl TryFrom<SavedPosition> for Position {
    type Error = SetupError;

    fn try_from(SavedPosition(teams): SavedPosition) -> Result<Self, SetupError> {
        let routes = |team: Vec<SavedPiece>| team.into_iter().map(|it| (it.at, it.via)).collect();
        Self::from_routes(&teams.into_iter().map(routes).collect::<Vec<_>>())
    }
}

/// An outcome is written out in full, for readers that do not know the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Outcome")]
pub(crate) struct SavedOutcome {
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

impl From<Outcome> for SavedOutcome {
    fn from(outcome: Outcome) -> Self {
        let Move { piece, throw, way } = outcome.played();
        Self {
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
}

impl TryFrom<SavedOutcome> for Outcome {
    type Error = &'static str;

    fn try_from(saved: SavedOutcome) -> Result<Self, Self::Error> {
        let played = Move { piece: saved.piece, throw: saved.throw, way: saved.way };
        let met = saved.joined.iter().chain(saved.captured.iter()).collect();
        let mut outcomes = Self::candidates(played, saved.from, saved.moved, met);
        outcomes.find(|&outcome| saved == outcome.into()).ok_or("no legal move has this outcome")
    }
}
