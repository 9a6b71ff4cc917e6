//! A replay or a game is saved as its start and its actions. Reading it plays them again.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::error::Error;

use serde::{Deserialize, Serialize, Serializer};

use super::rules::Optional;
use crate::{Action, Game, Move, Pool, Position, Replay, Rules, SetupError, State, Team};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedReplay {
    rules: Rules,
    pieces: usize,
    moves: Vec<Move>,
    /// If there are more than two.
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    teams: Optional<Option<usize>>,
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let teams = self.position().teams().len();
        let saved = SavedReplay {
            rules: self.rules(),
            pieces: self.position().pieces_per_team(),
            moves: self.moves().to_vec(),
            teams: Optional::new((teams > 2).then_some(teams), &serializer),
        };
        saved.serialize(serializer)
    }
}

impl TryFrom<SavedReplay> for Replay {
    type Error = Box<dyn Error>;

    fn try_from(saved: SavedReplay) -> Result<Self, Self::Error> {
        let mut replay =
            Self::with_teams(saved.rules, saved.teams.value.unwrap_or(2), saved.pieces)?;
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
    rules: Rules,
    start: Position,
    first: Team,
    history: Vec<Action>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    undone: Optional<Vec<Action>>,
    /// These two are for a game that starts in the middle of a turn.
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    pool: Optional<Pool>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    throws_owed: Optional<Option<u32>>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let is_mid_turn = !start.pool().is_empty() || start.throws_owed() > 1;
        let saved = SavedGame {
            rules: start.rules(),
            start: start.position(),
            first: start.turn(),
            history: self.history().collect(),
            undone: Optional::new(self.undone().collect(), &serializer),
            pool: Optional::new(start.pool(), &serializer),
            throws_owed: Optional::new(is_mid_turn.then_some(start.throws_owed()), &serializer),
        };
        saved.serialize(serializer)
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Box<dyn Error>;

    fn try_from(saved: SavedGame) -> Result<Self, Self::Error> {
        let owed = saved.throws_owed.value.unwrap_or(1);
        let start = State::mid_turn(saved.rules, saved.start, saved.first, saved.pool.value, owed)?;
        let mut game = Self::from(start);
        for &action in saved.history.iter().chain(&saved.undone.value) {
            game.act(action)?;
        }
        for _ in saved.undone.value {
            game.undo();
        }
        Ok(game)
    }
}
