//! Going forth and back in a game. Each action is kept with the state before it.

use crate::{Action, Game, GameError, Move, Outcome, State, Step, Throw};

impl Game {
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
