//! A replay or a game is saved as its start and its actions. Reading it plays them again.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::error::Error;

use serde::{Deserialize, Serialize, Serializer};

use super::rules::{SavedRules, is_unused, only_in_text};
use crate::{Action, Game, Move, Pool, Position, Replay, Rules, SetupError, State, Team};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedReplay {
    rules: SavedRules<Option<usize>>,
    pieces: usize,
    moves: Vec<Move>,
    /// If there are more than two.
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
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

impl TryFrom<SavedReplay> for Replay {
    type Error = Box<dyn Error>;

    fn try_from(saved: SavedReplay) -> Result<Self, Self::Error> {
        let (rules, teams) = saved.rules.unpack(saved.teams);
        let mut replay = Self::with_teams(rules, teams.unwrap_or(2), saved.pieces)?;
        for played in saved.moves {
            replay.push(played)?;
        }
        Ok(replay)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedState {
    rules: Rules,
    position: Position,
    turn: Team,
    pool: Pool,
    throws_owed: u32,
}

impl From<State> for SavedState {
    fn from(state: State) -> Self {
        Self {
            rules: state.rules(),
            position: state.position(),
            turn: state.turn(),
            pool: state.pool(),
            throws_owed: state.throws_owed(),
        }
    }
}

impl TryFrom<SavedState> for State {
    type Error = SetupError;

    fn try_from(saved: SavedState) -> Result<Self, SetupError> {
        Self::mid_turn(saved.rules, saved.position, saved.turn, saved.pool, saved.throws_owed)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    rules: SavedRules<(Vec<Action>, Pool, Option<u32>)>,
    start: Position,
    first: Team,
    history: Vec<Action>,
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
    undone: Vec<Action>,
    /// These two are for a game that starts in the middle of a turn.
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
    pool: Pool,
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
    throws_owed: Option<u32>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let is_mid_turn = !start.pool().is_empty() || start.throws_owed() > 1;
        let added =
            (self.undone().collect(), start.pool(), is_mid_turn.then_some(start.throws_owed()));
        let (rules, (undone, pool, throws_owed)) =
            SavedRules::pack(start.rules(), added, &serializer);
        let saved = SavedGame {
            rules,
            start: start.position(),
            first: start.turn(),
            history: self.history().collect(),
            undone,
            pool,
            throws_owed,
        };
        saved.serialize(serializer)
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Box<dyn Error>;

    fn try_from(saved: SavedGame) -> Result<Self, Self::Error> {
        let (rules, (undone, pool, owed)) =
            saved.rules.unpack((saved.undone, saved.pool, saved.throws_owed));
        let start = State::mid_turn(rules, saved.start, saved.first, pool, owed.unwrap_or(1))?;
        let mut game = Self::from(start);
        for &action in saved.history.iter().chain(&undone) {
            game.act(action)?;
        }
        for _ in undone {
            game.undo();
        }
        Ok(game)
    }
}
