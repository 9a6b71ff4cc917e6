//! `serde` for the types that have to be checked on the way in.

use alloc::{format, string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::position::token::Token;
use crate::{
    Action, Game, Move, Outcome, Piece, PieceSet, Place, Pool, Position, Replay, Rules, State,
    Station, Team, Throw, Way,
};

/// A piece is its letter.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.letter().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letter = char::deserialize(deserializer)?;
        Self::from_letter(letter).ok_or_else(|| Error::custom(format!("{letter:?} is not a piece")))
    }
}

/// A set is a list of letters.
impl Serialize for PieceSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().collect::<Vec<_>>())
    }
}

impl<'de> Deserialize<'de> for PieceSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A place is one string, which every format can read back.
impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let mut places =
            [Self::Waiting, Self::Finished].into_iter().chain(Station::ALL.map(Self::At));
        let found = places.find(|place| place.name() == name);
        found.ok_or_else(|| Error::custom(format!("{name:?} is not a place")))
    }
}

/// One piece: its place, and which of 뒷모개, 속모 and 안찌 it came through.
#[derive(Serialize, Deserialize)]
struct SavedPiece {
    at: Place,
    #[serde(default)]
    via: Vec<Station>,
}

/// A position is a list of teams, each a list such as `[{"at": "날도", "via": ["속모"]}]`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let save =
            |token: Token| SavedPiece { at: token.place(), via: token.side_entries().collect() };
        serializer.collect_seq(self.teams().iter().map(|&team| {
            team.pieces()[..self.pieces_per_team()]
                .iter()
                .map(|&piece| save(self.token(piece)))
                .collect::<Vec<_>>()
        }))
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let teams = Vec::<Vec<SavedPiece>>::deserialize(deserializer)?;
        let places: Vec<Vec<Place>> =
            teams.iter().map(|team| team.iter().map(|saved| saved.at).collect()).collect();
        let mut position = Self::from_places(places).map_err(Error::custom)?;
        for (team, saved_pieces) in Team::ALL.into_iter().zip(&teams) {
            for (piece, SavedPiece { at, via }) in team.pieces().into_iter().zip(saved_pieces) {
                let token = Token::with_route(*at, via).ok_or_else(|| {
                    Error::custom(format!("no route takes piece {piece} to {at} that way"))
                })?;
                if saved_pieces.iter().any(|other| other.at == *at && other.via != *via) {
                    return Err(Error::custom(format!("the stack on {at} has two routes")));
                }
                position.set_token(piece, token);
            }
        }
        Ok(position)
    }
}

impl Token {
    /// The token at `place` whose side entries are `via`, in order, if any route is like that.
    fn with_route(place: Place, via: &[Station]) -> Option<Self> {
        let mut tokens =
            (0..=u8::MAX).map(Self).filter(|token| token.without_route() == Self::new(place));
        let token = tokens.find(|token| token.side_entries().eq(via.iter().copied()))?;
        // Retracing a real route uses up all that it remembers.
        let mut retraced = token;
        while retraced.is_on_board() && retraced.place() != Place::At(Station::Do) {
            retraced = retraced.step(Throw::BackDo, Way::Short, 0);
        }
        (retraced == retraced.without_route()).then_some(token)
    }
}

/// An outcome is written out in full, for readers that do not know the rules. It is not read back.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Outcome", 10)?;
        fields.serialize_field("piece", &self.played.piece)?;
        fields.serialize_field("throw", &self.played.throw)?;
        fields.serialize_field("way", &self.played.way)?;
        fields.serialize_field("from", &self.from())?;
        fields.serialize_field("path", &self.path().collect::<Vec<_>>())?;
        fields.serialize_field("to", &self.to())?;
        fields.serialize_field("moved", &self.moved)?;
        fields.serialize_field("joined", &self.joined)?;
        fields.serialize_field("captured", &self.captured)?;
        fields.serialize_field("finished", &self.finished())?;
        fields.end()
    }
}

#[derive(Serialize, Deserialize)]
struct SavedReplay {
    rules: Rules,
    pieces: usize,
    moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teams: Option<usize>,
}

/// A replay is its rules, team size and moves. Reading it plays them again.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, pieces) = (self.rules(), self.position().pieces_per_team());
        let teams = Some(self.position().teams().len()).filter(|&teams| teams != 2);
        SavedReplay { rules, pieces, teams, moves: self.moves().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedReplay { rules, pieces, moves, teams } = SavedReplay::deserialize(deserializer)?;
        let mut replay =
            Self::with_teams(rules, teams.unwrap_or(2), pieces).map_err(Error::custom)?;
        for played in moves {
            replay.push(played).map_err(Error::custom)?;
        }
        Ok(replay)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: Rules,
    start: Position,
    first: Team,
    history: Vec<Action>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mid_turn: Option<(Vec<Throw>, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Action>,
}

/// A game is its rules, start and history. Reading it plays the history again, so it can be undone.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let mid_turn = (!start.pool().is_empty() || start.throws_owed() > 1)
            .then(|| (start.pool().iter().collect(), start.throws_owed()));
        let undone = self.undone().collect();
        let (rules, history) = (self.rules(), self.history().collect());
        SavedGame { rules, start: start.position(), first: start.turn(), history, mid_turn, undone }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGame { rules, start, first, history, mid_turn, undone } =
            SavedGame::deserialize(deserializer)?;
        let (pool, owed) = mid_turn.unwrap_or((Vec::new(), 1));
        let start = State::mid_turn(rules, start, first, Pool::from_iter(pool), owed);
        let mut game = Self::from(start.map_err(Error::custom)?);
        for &action in history.iter().chain(&undone) {
            match action {
                Action::Throw(throw) => game.throw(throw),
                Action::Move(played) => game.play(played).map(drop),
            }
            .map_err(Error::custom)?;
        }
        for _ in undone {
            game.undo();
        }
        Ok(game)
    }
}
