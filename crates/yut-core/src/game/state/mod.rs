//! One moment of a game, and setting one up.

mod turn;

use core::fmt;

use crate::{Finishing, Phase, Pool, Position, Rules, SetupError, Station, Team, Throw, Throws};

/// One moment of a game, without its history: a small `Copy` value that plays by all the rules.
/// A search copies it where a [`Game`](crate::Game) would undo. It displays as its position.
///
/// ```
/// use yut_core::{Position, Rules, State, Sticks, Team};
///
/// // The chance that the first throw of a game loses the turn: a back-do.
/// let start = State::new(Rules::FAMILY, Position::START, Team::First)?;
/// let mut lost = 0.0;
/// for (throw, chance) in Sticks::FAIR.chances(start.rules()) {
///     let mut next = start;
///     next.throw(throw)?;
///     if next.turn() == Team::Second {
///         lost += chance;
///     }
/// }
/// assert_eq!(lost, 1.0 / 16.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "crate::serialize::SavedState", try_from = "crate::serialize::SavedState")
)]
pub struct State {
    rules: Rules,
    position: Position,
    turn: Team,
    phase: Phase,
    pool: Pool,
    throws_owed: u32,
}

impl State {
    /// `turn` is about to make the first throw of its turn.
    ///
    /// # Errors
    ///
    /// If `turn` is not in the game, or if the rules cannot lead to the position: two teams have
    /// finished, or a piece is on home though reaching it is enough.
    pub fn new(rules: Rules, position: Position, turn: Team) -> Result<Self, SetupError> {
        Self::mid_turn(rules, position, turn, Pool::default(), 1)
    }

    /// `turn` holds `pool`, and has yet to make `throws_owed` throws. If it can neither throw nor
    /// move, its turn passes at once.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), or if the rules cannot lead to the pool.
    pub fn mid_turn(
        rules: Rules,
        position: Position,
        turn: Team,
        pool: Pool,
        throws_owed: u32,
    ) -> Result<Self, SetupError> {
        if !position.teams().contains(&turn) {
            return Err(SetupError::NoSuchTeam(turn));
        }
        if rules.finishing == Finishing::ReachHome
            && let Some(piece) = position.pieces_at(Station::HOME).iter().next()
        {
            return Err(SetupError::RestsOnHome(piece));
        }
        if rules.throws == Throws::AsThrown && pool.len() > 1 {
            return Err(SetupError::NotPooled(pool.len()));
        }
        if !rules.back_do && pool.contains(Throw::BackDo) {
            return Err(SetupError::BackDoIsOff);
        }
        let position = if rules.back_do { position } else { position.without_routes() };
        let mut state = Self { rules, position, turn, phase: Phase::Throw, pool, throws_owed };
        let mut winners = Team::ALL.into_iter().filter(|&team| position.has_finished(team));
        match (winners.next(), winners.next()) {
            (None, _) => state.settle(),
            (Some(winner), None) => state.end(winner),
            (Some(_), Some(_)) => return Err(SetupError::SeveralWinners),
        }
        Ok(state)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the pieces are.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The team whose turn it is, or whose turn it was when the game ended.
    pub const fn turn(&self) -> Team {
        self.turn
    }

    /// Whether a throw or a move is due, or the game is over.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The team that finished all its pieces first, once there is one.
    pub const fn winner(&self) -> Option<Team> {
        if let Phase::Won(team) = self.phase { Some(team) } else { None }
    }

    /// The throws that the team whose turn it is has yet to spend, or did not need to win.
    pub const fn pool(&self) -> Pool {
        self.pool
    }

    /// How many throws the team has earned and not yet made: 1 at the start of a turn. A 윷 or 모
    /// earns its throw when it is thrown if throws are pooled, and otherwise when it is played.
    pub const fn throws_owed(&self) -> u32 {
        self.throws_owed
    }

    /// The same moment with a [canonical](Position::canonical) position, as a key for a search.
    #[must_use]
    pub fn canonical(&self) -> Self {
        Self { position: self.position.canonical(), ..*self }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}
