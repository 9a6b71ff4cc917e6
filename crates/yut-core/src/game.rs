//! A whole game, with its history.

use std::fmt;

use crate::lanes::Lanes;
use crate::turn::{Past, Turn};
use crate::{
    Finishing, GameError, Move, Moves, Outcome, Phase, Pool, Position, Rules, SetupError, Station,
    Team, Throw,
};

/// Room for most whole games, so that a play-out allocates once.
const USUAL_ACTIONS: usize = 256;

/// A game in progress: it keeps the turns, enforces the rules and can undo everything.
///
/// The caller supplies each throw, from real sticks or from [`Sticks`](crate::Sticks). The game
/// displays as its position.
///
/// ```
/// use yut_core::{Game, Phase, Rules, Team, Throw};
///
/// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
/// game.throw(Throw::Mo)?;
/// game.throw(Throw::Gae)?;
/// assert_eq!(game.phase(), Phase::Move);
///
/// while let Some(first) = game.moves().next() {
///     game.play(first)?;
/// }
/// assert_eq!(game.turn(), Team::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    now: Turn,
    past: Vec<Past>,
}

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Action {
    /// The sticks were thrown.
    Throw(Throw),
    /// A throw was spent.
    Move(Move),
}

impl Game {
    /// A new game of `teams` teams with `pieces` pieces each. The first team throws first.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 teams of 1 to 4 pieces.
    pub fn new(rules: Rules, teams: usize, pieces: usize) -> Result<Self, SetupError> {
        Self::from_position(rules, Position::new(teams, pieces)?, Team::First)
    }

    /// A game that starts from `position`, with `turn` about to throw.
    ///
    /// # Errors
    ///
    /// If `turn` is not in the game, or if the rules cannot lead to the position: two teams have
    /// finished, or a piece is on home though reaching it is enough.
    pub fn from_position(
        rules: Rules,
        mut position: Position,
        turn: Team,
    ) -> Result<Self, SetupError> {
        if !position.teams().contains(&turn) {
            return Err(SetupError::NoSuchTeam(turn));
        }
        if rules.finishing == Finishing::ReachHome
            && let Some(piece) = position.pieces_at(Station::HOME).iter().next()
        {
            return Err(SetupError::RestsOnHome(piece));
        }
        if !rules.back_do {
            position.lanes = position.lanes.map(Lanes::without_routes);
        }
        let mut winners = Team::ALL.into_iter().filter(|&team| position.has_finished(team));
        let phase = winners.next().map_or(Phase::Throw, Phase::Won);
        if winners.next().is_some() {
            return Err(SetupError::SeveralWinners);
        }
        let pool = Pool::default();
        let now = Turn { position, team: turn, phase, pool, back_do_was_lost: false };
        Ok(Self { rules, now, past: Vec::with_capacity(USUAL_ACTIONS) })
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the pieces are.
    pub const fn position(&self) -> Position {
        self.now.position
    }

    /// The teams, in the order of play.
    pub fn teams(&self) -> &'static [Team] {
        self.now.position.teams()
    }

    /// The team whose turn it is, or whose turn it was when the game ended.
    pub const fn turn(&self) -> Team {
        self.now.team
    }

    /// Whether a throw or a move is due, or the game is over.
    pub const fn phase(&self) -> Phase {
        self.now.phase
    }

    /// The team that finished all its pieces first, once there is one.
    pub const fn winner(&self) -> Option<Team> {
        if let Phase::Won(team) = self.now.phase { Some(team) } else { None }
    }

    /// The throws that the team whose turn it is has yet to spend, or did not need to win.
    pub const fn pool(&self) -> Pool {
        self.now.pool
    }

    /// Whether the last action ended a turn with a back-do that no piece on the board could play.
    pub const fn back_do_was_lost(&self) -> bool {
        self.now.back_do_was_lost
    }

    /// The distinct legal moves. There are some exactly when a move is due.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.now.moves(self.rules)
    }

    /// Records what the sticks showed.
    ///
    /// # Errors
    ///
    /// If no throw is due, or it is a back-do and the rules have none. The game is then unchanged.
    #[inline]
    pub fn throw(&mut self, throw: Throw) -> Result<(), GameError> {
        let Turn { team, back_do_was_lost, .. } = self.now;
        self.now.throw(throw, self.rules)?;
        self.past.push(Past::Throw { throw, team, back_do_was_lost });
        Ok(())
    }

    /// Spends a throw on a move. Any piece of a stack, and any waiting piece, may be named.
    ///
    /// # Errors
    ///
    /// If no move is due or this one is not legal. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Outcome, GameError> {
        let position = self.now.position;
        let outcome = self.now.play(played, self.rules)?;
        self.past.push(Past::Move { played, position });
        Ok(outcome)
    }

    /// Takes back the last throw or move and returns it, or `None` at the start of the game.
    #[inline]
    pub fn undo(&mut self) -> Option<Action> {
        let past = self.past.pop()?;
        self.now.undo(past);
        Some(action(past))
    }

    /// Every throw and move so far, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.past.iter().copied().map(action)
    }
}

const fn action(past: Past) -> Action {
    match past {
        Past::Throw { throw, .. } => Action::Throw(throw),
        Past::Move { played, .. } => Action::Move(played),
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.now.position.fmt(f)
    }
}
