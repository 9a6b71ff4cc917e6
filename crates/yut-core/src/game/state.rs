//! One moment of a game, and the rules of a turn.
//!
//! A team is *owed* throws that it has yet to make, and *holds* a pool of throws that it has yet to
//! spend. Those two say what is due.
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

use core::fmt;

use crate::throw::pool::ThrowSet;
use crate::{
    Finishing, GameError, Move, Moves, Outcome, Pool, Position, Rules, SetupError, Station, Team,
    Throw, Throws,
};

/// One moment of a game, without its history: a small `Copy` value that plays by all the rules.
/// A search copies it where a [`Game`](crate::Game) would undo.
///
/// It displays as its position. `{:#}`, which is the form to snapshot, adds a first line such as
/// `turn: A, phase: move, pool: gae mo, throws owed: 0`.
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
            (None, _) => state.update_phase(),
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
        self.require(Phase::Throw)?;
        self.rules.allow(throw)?;
        self.pool.add(throw);
        let again = self.rules.throws == Throws::Pooled && throw.earns_throw(false);
        self.throws_owed -= u32::from(!again);
        self.update_phase();
        Ok(())
    }

    /// Spends a throw on a move. Any piece of a stack, and any waiting piece, may be named.
    ///
    /// # Errors
    ///
    /// If no move is due or this one is not legal. The state is then unchanged.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Outcome, GameError> {
        self.require(Phase::Move)?;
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
            self.update_phase();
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
    fn update_phase(&mut self) {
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

    fn end(&mut self, winner: Team) {
        self.phase = Phase::Won(winner);
        self.throws_owed = 0;
    }

    #[inline]
    fn require(&self, phase: Phase) -> Result<(), GameError> {
        match self.phase {
            due if due == phase => Ok(()),
            Phase::Throw => Err(GameError::ThrowIsDue(self.turn)),
            Phase::Move => Err(GameError::MoveIsDue(self.turn)),
            Phase::Won(team) => Err(GameError::Over(team)),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules: _, position, turn, phase, pool, throws_owed } = self;
        if f.alternate() {
            writeln!(f, "turn: {turn}, phase: {phase}, pool: {pool}, throws owed: {throws_owed}")?;
        }
        position.fmt(f)
    }
}

/// What a game is waiting for.
///
/// ```
/// use yut_core::{Game, Phase, Rules, Team};
///
/// assert_eq!(Game::new(Rules::FAMILY, 2, 4)?.phase().to_string(), "throw");
/// assert_eq!("won by a".parse(), Ok(Phase::Won(Team::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw => f.write_str("throw"),
            Self::Move => f.write_str("move"),
            Self::Won(team) => write!(f, "won by {team}"),
        }
    }
}
