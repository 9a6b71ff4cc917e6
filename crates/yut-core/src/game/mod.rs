//! A whole game: a state, the states that led to it, and the actions that were taken back.

pub(crate) mod choice;
mod history;
#[cfg(any(feature = "proptest", feature = "rand"))]
pub(crate) mod lasting;
#[cfg(feature = "rand")]
pub(crate) mod matches;
pub(crate) mod phase;
pub mod players;
#[cfg(feature = "rand")]
pub(crate) mod random;
pub(crate) mod replay;
pub(crate) mod state;
pub(crate) mod step;

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{Action, Moves, Phase, Pool, Position, Rules, SetupError, State, Team};

/// Room for most whole games, so that a play-out allocates once.
const USUAL_ACTIONS: usize = 256;

/// A game in progress: it keeps the turns, enforces the rules and can undo and redo everything.
///
/// The caller supplies each throw, from real sticks or from [`Sticks`](crate::Sticks). The game
/// displays as its position. Two games are equal if their starts and histories are.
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
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serialize::SavedGame"))]
pub struct Game {
    now: State,
    /// Each action, with the state before it.
    past: Vec<(State, Action)>,
    undone: Vec<Action>,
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
    /// As [`State::new`].
    pub fn from_position(rules: Rules, position: Position, turn: Team) -> Result<Self, SetupError> {
        State::new(rules, position, turn).map(Self::from)
    }

    /// A game that starts from `position`, where `turn` has done throwing and holds `pool`. With an
    /// empty pool it is about to throw. [`State::mid_turn`] sets up any other moment.
    ///
    /// ```
    /// use yut_core::{Game, Position, Rules, Team, Throw};
    ///
    /// let game = Game::with_pool(Rules::FAMILY, Position::START, Team::Second, [Throw::Mo, Throw::Do])?;
    /// assert!(game.moves().map(|choice| choice.to_string()).eq(["a do", "a mo"]));
    /// # Ok::<(), yut_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`State::mid_turn`].
    pub fn with_pool(
        rules: Rules,
        position: Position,
        turn: Team,
        pool: impl Into<Pool>,
    ) -> Result<Self, SetupError> {
        let pool = pool.into();
        State::mid_turn(rules, position, turn, pool, u32::from(pool.is_empty())).map(Self::from)
    }

    /// The game as it stands, without its history.
    pub const fn state(&self) -> State {
        self.now
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.now.rules()
    }

    /// Where the pieces are.
    pub const fn position(&self) -> Position {
        self.now.position()
    }

    /// The teams, in the order of play.
    pub fn teams(&self) -> &'static [Team] {
        self.position().teams()
    }

    /// The team whose turn it is, or whose turn it was when the game ended.
    pub const fn turn(&self) -> Team {
        self.now.turn()
    }

    /// Whether a throw or a move is due, or the game is over.
    pub const fn phase(&self) -> Phase {
        self.now.phase()
    }

    /// The team that finished all its pieces first, once there is one.
    pub const fn winner(&self) -> Option<Team> {
        self.now.winner()
    }

    /// The throws that the team whose turn it is has yet to spend, or did not need to win.
    pub const fn pool(&self) -> Pool {
        self.now.pool()
    }

    /// The distinct legal moves. There are some exactly when a move is due.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.now.moves()
    }
}

impl From<State> for Game {
    fn from(start: State) -> Self {
        Self { now: start, past: Vec::with_capacity(USUAL_ACTIONS), undone: Vec::new() }
    }
}

impl From<&Game> for State {
    fn from(game: &Game) -> Self {
        game.now
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now && self.past == other.past
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.now, &self.past).hash(hasher);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}
