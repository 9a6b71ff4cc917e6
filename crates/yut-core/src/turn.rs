//! Whose turn it is and what is due.
//!
//! ```text
//!             pooled 윷 or 모          throws left to spend
//!                 ┌───┐                     ┌───┐
//!                 ▼   │                     ▼   │
//!   next team ─► THROW ───────────────────► MOVE ──► last piece finishes: WON
//!       ▲         ▲                         │  │
//!       │         └───── a throw is earned ─┘  │
//!       └───── nothing left to spend ──────────┘
//! ```

use std::hint::select_unpredictable;

use crate::token::Token;
use crate::{
    GameError, Move, MoveError, Moves, Outcome, Pool, Position, Rules, Team, Throw, Throws,
};

/// What a [`Game`](crate::Game) is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Phase {
    /// The team whose turn it is has to throw.
    Throw,
    /// The team whose turn it is has to move, and has at least one legal move.
    Move,
    /// The game is over, and this team has won.
    Won(Team),
}

/// All of a game that changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub(crate) position: Position,
    pub(crate) team: Team,
    pub(crate) phase: Phase,
    pub(crate) pool: Pool,
    pub(crate) back_do_was_lost: bool,
}

impl Turn {
    #[inline]
    pub(crate) fn moves(&self, rules: Rules) -> Moves {
        let throws = if self.phase == Phase::Move { self.pool.held() } else { 0 };
        self.position.moves_with_any(self.team, throws, rules)
    }

    #[inline]
    pub(crate) fn throw(&mut self, throw: Throw, rules: Rules) -> Result<(), GameError> {
        self.expect(Phase::Throw)?;
        if (throw == Throw::BackDo) & !rules.back_do {
            return Err(MoveError::BackDoIsOff.into());
        }
        self.pool.add(throw);
        self.go_on((rules.throws == Throws::Pooled) & throw.earns_throw(false), rules);
        Ok(())
    }

    #[inline]
    pub(crate) fn play(&mut self, played: Move, rules: Rules) -> Result<Outcome, GameError> {
        self.expect(Phase::Move)?;
        if played.piece.team() != self.team {
            return Err(GameError::OutOfTurn { piece: played.piece, turn: self.team });
        }
        if !self.pool.contains(played.throw) {
            return Err(GameError::NotThrown(played.throw));
        }
        let outcome = self.position.play(played, rules)?;
        self.pool.spend(played.throw);
        if self.position.has_finished(self.team) {
            (self.phase, self.pool) = (Phase::Won(self.team), Pool::default());
            self.back_do_was_lost = false;
        } else {
            // A pooled 윷 or 모 had its extra throw when it was thrown.
            let had_it = (rules.throws == Throws::Pooled) & played.throw.earns_throw(false);
            self.go_on(outcome.earns_throw() & !had_it, rules);
        }
        Ok(outcome)
    }

    #[inline]
    fn expect(&self, phase: Phase) -> Result<(), GameError> {
        match self.phase {
            due if due == phase => Ok(()),
            Phase::Throw => Err(GameError::ThrowIsDue(self.team)),
            Phase::Move => Err(GameError::MoveIsDue(self.team)),
            Phase::Won(team) => Err(GameError::Over(team)),
        }
    }

    /// Decides what is due next.
    #[inline]
    fn go_on(&mut self, throw_earned: bool, rules: Rules) {
        // Any other throw can bring a piece onto the board, so only a back-do left alone is stuck.
        self.back_do_was_lost = self.pool.contains(Throw::BackDo)
            && !throw_earned
            && self.position.moves_with_any(self.team, self.pool.held(), rules).is_empty();
        if self.back_do_was_lost {
            self.pool.spend(Throw::BackDo);
        }
        let spent = self.pool.is_empty();
        self.phase = select_unpredictable(throw_earned | spent, Phase::Throw, Phase::Move);
        self.team = select_unpredictable(spent & !throw_earned, self.next_team(), self.team);
    }

    #[inline]
    fn next_team(&self) -> Team {
        let next = Team::ALL[(self.team.index() + 1) % Team::ALL.len()];
        let plays = self.position.lanes.of_team(next)[0] != Token::ABSENT;
        select_unpredictable(plays, next, Team::First)
    }
}
