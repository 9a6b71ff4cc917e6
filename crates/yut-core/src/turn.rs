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

use crate::lanes::Lanes;
use crate::moves::throw_bit;
use crate::{
    GameError, Move, MoveError, Moves, Outcome, Pool, Position, Rules, Team, Throw, Throws,
};

/// What a [`Game`](crate::Game) is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[repr(u8)]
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

/// An action, with as much of the state before it as cannot be worked out from the state after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Past {
    Throw { throw: Throw, team: Team, back_do_was_lost: bool },
    Move { played: Move, position: Position },
}

impl Turn {
    #[inline]
    pub(crate) fn moves(&self, rules: Rules) -> Moves {
        let throws = if self.phase == Phase::Move { self.pool.held() } else { 0 };
        Moves::new(&self.position, self.team, throws, rules)
    }

    #[inline]
    pub(crate) fn throw(&mut self, throw: Throw, rules: Rules) -> Result<(), GameError> {
        self.expect(Phase::Throw)?;
        if (throw == Throw::BackDo) & !rules.back_do {
            return Err(MoveError::BackDoIsOff.into());
        }
        self.pool.add(throw);
        let again = (rules.throws == Throws::Pooled) & throw.earns_throw(false);
        self.phase = select_unpredictable(again, Phase::Throw, Phase::Move);
        self.lose_stuck_back_do(rules);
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
            self.phase = Phase::Won(self.team);
            return Ok(outcome);
        }
        // A pooled 윷 or 모 had its extra throw when it was thrown.
        let had_it = (rules.throws == Throws::Pooled) & played.throw.earns_throw(false);
        let (earned, spent) = (outcome.earns_throw() & !had_it, self.pool.is_empty());
        self.phase = select_unpredictable(earned | spent, Phase::Throw, Phase::Move);
        self.team = select_unpredictable(spent & !earned, self.next_team(), self.team);
        self.lose_stuck_back_do(rules);
        Ok(outcome)
    }

    /// Takes back the last action.
    #[inline]
    pub(crate) fn undo(&mut self, past: Past) {
        if self.back_do_was_lost {
            self.pool.add(Throw::BackDo);
        }
        match past {
            Past::Throw { throw, team, back_do_was_lost } => {
                self.pool.spend(throw);
                (self.phase, self.team, self.back_do_was_lost) =
                    (Phase::Throw, team, back_do_was_lost);
            }
            Past::Move { played, position } => {
                self.pool.add(played.throw);
                (self.phase, self.team, self.back_do_was_lost) =
                    (Phase::Move, played.piece.team(), false);
                self.position = position;
            }
        }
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

    /// Passes the turn if a move is due and there is none. Any other throw can bring a piece onto
    /// the board, so this happens only to a back-do left alone.
    #[inline(always)]
    fn lose_stuck_back_do(&mut self, rules: Rules) {
        self.back_do_was_lost = self.pool.held() == throw_bit(Throw::BackDo)
            && self.phase == Phase::Move
            && self.moves(rules).is_empty();
        if self.back_do_was_lost {
            self.pool.spend(Throw::BackDo);
            (self.phase, self.team) = (Phase::Throw, self.next_team());
        }
    }

    #[inline]
    fn next_team(&self) -> Team {
        let next = Team::wrapping(self.team.index() + 1);
        let plays = self.position.lanes[next.index()] != Lanes::ABSENT;
        select_unpredictable(plays, next, Team::First)
    }
}
