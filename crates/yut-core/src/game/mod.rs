//! A whole game: a state, the states that led to it, and the actions that were taken back.

pub(crate) mod choice;
#[cfg(any(feature = "proptest", feature = "rand"))]
pub(crate) mod continuation;
#[cfg(feature = "rand")]
pub(crate) mod matches;
pub mod players;
#[cfg(feature = "rand")]
pub(crate) mod random;
pub(crate) mod replay;
pub(crate) mod state;
pub(crate) mod step;

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{
    Action, GameError, Move, Moves, Outcome, Phase, Pool, Position, Rules, SetupError, State, Step,
    Team, Throw,
};

/// Room for most whole games, so that a play-out allocates once.
const USUAL_ACTIONS: usize = 256;

/// A game in progress: it keeps the turns, enforces the rules and can undo and redo everything.
///
/// The caller supplies each throw, from real sticks or from [`Sticks`](crate::Sticks). The game
/// displays as its [`State`]. Two games are equal if their starts and histories are. What was
/// undone is saved, but not compared.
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

    /// Records what the sticks showed, and forgets what was undone.
    ///
    /// # Errors
    ///
    /// If no throw is due, or the rules do not have this one. The game is then unchanged.
    #[inline]
    pub fn throw(&mut self, throw: Throw) -> Result<(), GameError> {
        let before = self.now;
        self.now.throw(throw)?;
        self.record(before, Action::Throw(throw));
        Ok(())
    }

    /// Spends a throw on a move, and forgets what was undone. Any piece of a stack, and any waiting
    /// piece, may be named.
    ///
    /// # Errors
    ///
    /// If no move is due or this one is not legal. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Outcome, GameError> {
        let before = self.now;
        let outcome = self.now.play(played)?;
        self.record(before, Action::Move(played));
        Ok(outcome)
    }

    /// Calls [`throw`](Self::throw) or [`play`](Self::play), as for an entry of a history.
    ///
    /// # Errors
    ///
    /// As they do.
    pub fn act(&mut self, action: Action) -> Result<Step, GameError> {
        let step = Step::take(self.now, action)?;
        self.now = step.after;
        self.record(step.before, action);
        Ok(step)
    }

    #[inline]
    fn record(&mut self, before: State, action: Action) {
        self.past.push((before, action));
        self.undone.clear();
    }

    /// Whether the last action left a team with a back-do that no piece on the board could play.
    pub const fn back_do_was_lost(&self) -> bool {
        let Some((before, action)) = self.past.as_slice().last() else { return false };
        let held = before.pool().count(Throw::BackDo);
        let due = match action {
            Action::Throw(Throw::BackDo) => held + 1,
            Action::Move(Move { throw: Throw::BackDo, .. }) => held - 1,
            _ => held,
        };
        self.pool().count(Throw::BackDo) < due
    }

    /// The game before its first action.
    pub fn start(&self) -> State {
        self.past.first().map_or(self.now, |&(before, _)| before)
    }

    /// Every throw and move so far, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.past.iter().map(|&(_, action)| action)
    }

    /// The history in full: each action with its outcome, and the game before and after it.
    ///
    /// ```
    /// use yut_core::{Game, Rules, Throw, players};
    ///
    /// let mut game = Game::new(Rules::STATEMENT, 2, 4)?;
    /// for throw in [Throw::Do, Throw::Do] {
    ///     game.throw(throw)?;
    ///     game.play(players::greedy(&game).unwrap())?;
    /// }
    /// let moves = game.steps().filter_map(|step| step.outcome).map(|outcome| outcome.to_string());
    /// assert!(moves.eq(["A do: waiting → 도", "a do: waiting → 도, captures A"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        let legal = "the history holds only legal actions";
        self.past.iter().map(move |&(before, action)| Step::take(before, action).expect(legal))
    }

    /// The actions that [`redo`](Self::redo) would make again, next one first.
    pub fn undone(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.undone.iter().rev().copied()
    }

    /// Takes back the last throw or move and returns it, or `None` at the start of the game.
    ///
    /// ```
    /// use yut_core::{Action, Game, Rules, Throw};
    ///
    /// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    /// game.throw(Throw::Mo)?;
    /// assert_eq!(game.undo(), Some(Action::Throw(Throw::Mo)));
    /// assert_eq!(game.state(), game.start());
    /// assert_eq!(game.redo(), Some(Action::Throw(Throw::Mo)));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn undo(&mut self) -> Option<Action> {
        let (before, action) = self.past.pop()?;
        self.now = before;
        self.undone.push(action);
        Some(action)
    }

    /// Makes the action that was last taken back again and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<Action> {
        let action = self.undone.pop()?;
        let step = Step::take(self.now, action).expect("it was legal in this state before");
        self.past.push((step.before, action));
        self.now = step.after;
        Some(action)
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
        self.now.fmt(f)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", &self.start())
            .field("history", &one_line(self.history()))
            .field("undone", &one_line(self.undone()))
            .field("now", &self.now)
            .finish()
    }
}

/// A list for `Debug` that stays on one line, with each item as it displays.
fn one_line(items: impl Iterator<Item: ToString>) -> impl fmt::Debug {
    let texts: Vec<_> = items.map(|item| item.to_string()).collect();
    fmt::from_fn(move |f| write!(f, "[{}]", texts.join(", ")))
}
