//! A replay or a game is saved as its start and its actions. Reading it plays them again.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::{Added, SavedRules, WithAddedFields};
use crate::{Action, Game, Move, Pool, Position, Replay, State, Team};

#[derive(Serialize, Deserialize)]
struct SavedReplay {
    #[serde(deserialize_with = "SavedRules::read")]
    rules: SavedRules<Option<usize>>,
    pieces: usize,
    moves: Vec<Move>,
    /// If there are more than two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teams: Option<usize>,
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let teams = self.position().teams().len();
        let added = (teams > 2).then_some(teams);
        let (rules, teams) = SavedRules::pack(self.rules(), added, &serializer);
        let pieces = self.position().pieces_per_team();
        SavedReplay { rules, pieces, moves: self.moves().to_vec(), teams }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedReplay::deserialize(WithAddedFields { deserializer, added: 1 })?;
        let (rules, teams) = saved.rules.unpack(saved.teams);
        let mut replay =
            Self::with_teams(rules, teams.unwrap_or(2), saved.pieces).map_err(D::Error::custom)?;
        for played in saved.moves {
            replay.push(played).map_err(D::Error::custom)?;
        }
        Ok(replay)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    #[serde(deserialize_with = "SavedRules::read")]
    rules: SavedRules<(Vec<Action>, Pool, Option<u32>)>,
    start: Position,
    first: Team,
    history: Vec<Action>,
    #[serde(default, skip_serializing_if = "Added::is_left_out")]
    undone: Added<Vec<Action>>,
    /// These two are for a game that starts in the middle of a turn.
    #[serde(default, skip_serializing_if = "Added::is_left_out")]
    pool: Added<Pool>,
    #[serde(default, skip_serializing_if = "Added::is_left_out")]
    throws_owed: Added<Option<u32>>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let is_mid_turn = !start.pool().is_empty() || start.throws_owed() > 1;
        let added =
            (self.undone().collect(), start.pool(), is_mid_turn.then_some(start.throws_owed()));
        let (rules, (undone, pool, owed)) = SavedRules::pack(start.rules(), added, &serializer);
        let throws_owed = Added::last(owed);
        let pool = Added::before(pool, &throws_owed);
        let undone = Added::before(undone, &pool);
        let (start, first, history) = (start.position(), start.turn(), self.history().collect());
        SavedGame { rules, start, first, history, undone, pool, throws_owed }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedGame::deserialize(WithAddedFields { deserializer, added: 3 })?;
        let added = (saved.undone.value, saved.pool.value, saved.throws_owed.value);
        let (rules, (undone, pool, owed)) = saved.rules.unpack(added);
        let start = State::mid_turn(rules, saved.start, saved.first, pool, owed.unwrap_or(1));
        let mut game = Self::from(start.map_err(D::Error::custom)?);
        for &action in saved.history.iter().chain(&undone) {
            game.act(action).map_err(D::Error::custom)?;
        }
        for _ in undone {
            game.undo();
        }
        Ok(game)
    }
}
