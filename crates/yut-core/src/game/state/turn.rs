//! The rules of a turn. A team is owed throws and holds throws, and those two say what is due.
//!
//! ```text
//!             pooled 윷 or 모          throws left to spend
//!                 ┌───┐                     ┌───┐
//!                 ▼   │                     ▼   │
//!   next team ─► THROW ───────────────────► MOVE ──► last piece finishes: WON
//!       ▲         ▲                         │  │
//!       │         └────── a throw is owed ──┘  │
//!       └───── nothing owed, nothing held ─────┘
//! ```

use crate::throw::set::ThrowSet;
use crate::{GameError, Move, Moves, Outcome, Phase, Pool, State, Team, Throw, Throws};

impl State {
    /// The distinct legal moves. There are some exactly when a move is due.
    #[inline]
    pub fn moves(&self) -> Moves {
        let throws = if self.phase == Phase::Move { self.pool.held() } else { ThrowSet::EMPTY };
        Moves::new(&self.position, self.turn, throws, self.rules)
    }

    /// Records what the sticks showed.
    ///
    /// # Errors
    ///
    /// If no throw is due, or the rules do not have this one. The state is then unchanged.
    #[inline]
    pub fn throw(&mut self, throw: Throw) -> Result<(), GameError> {
        self.expect(Phase::Throw)?;
        self.rules.allow(throw)?;
        self.pool.add(throw);
        let again = self.rules.throws == Throws::Pooled && throw.earns_throw(false);
        self.throws_owed -= u32::from(!again);
        self.settle();
        Ok(())
    }

    /// Spends a throw on a move. Any piece of a stack, and any waiting piece, may be named.
    ///
    /// # Errors
    ///
    /// If no move is due or this one is not legal. The state is then unchanged.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Outcome, GameError> {
        self.expect(Phase::Move)?;
        if played.piece.team() != self.turn {
            return Err(GameError::OutOfTurn { piece: played.piece, turn: self.turn });
        }
        if !self.pool.contains(played.throw) {
            return Err(GameError::NotThrown(played.throw));
        }
        let outcome = self.position.play(played, self.rules)?;
        self.pool.spend(played.throw);
        if self.position.has_finished(self.turn) {
            self.end(self.turn);
        } else {
            self.throws_owed = self.throws_owed.saturating_add(self.throws_earned(outcome));
            self.settle();
        }
        Ok(outcome)
    }

    #[inline]
    fn throws_earned(&self, outcome: Outcome) -> u32 {
        let yut_or_mo = outcome.played().throw.earns_throw(false);
        // A pooled 윷 or 모 had its extra throw when it was thrown.
        let for_throw = yut_or_mo && self.rules.throws == Throws::AsThrown;
        let for_capture = !outcome.captured().is_empty() && (self.rules.double_bonus || !yut_or_mo);
        u32::from(for_throw) + u32::from(for_capture)
    }

    /// Works out what is due next, and from whom.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        let throws_first = self.rules.throws == Throws::Pooled && self.throws_owed > 0;
        // Any other throw can bring a piece onto the board, so only back-dos are ever stuck.
        if self.pool.held() == ThrowSet::of(Throw::BackDo)
            && !throws_first
            && self.position.moves(self.turn, Throw::BackDo, self.rules).is_empty()
        {
            self.pool = Pool::default();
        }
        if self.pool.is_empty() && self.throws_owed == 0 {
            self.turn = self.position.team_after(self.turn);
            self.throws_owed = 1;
        }
        self.phase = if throws_first || self.pool.is_empty() { Phase::Throw } else { Phase::Move };
    }

    pub(super) fn end(&mut self, winner: Team) {
        self.phase = Phase::Won(winner);
        self.throws_owed = 0;
    }

    #[inline]
    fn expect(&self, phase: Phase) -> Result<(), GameError> {
        match self.phase {
            due if due == phase => Ok(()),
            Phase::Throw => Err(GameError::ThrowIsDue(self.turn)),
            Phase::Move => Err(GameError::MoveIsDue(self.turn)),
            Phase::Won(team) => Err(GameError::Over(team)),
        }
    }
}
