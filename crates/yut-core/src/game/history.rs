//! Going back and forth in a game. Each action is kept with the state before it.

use crate::{Action, Game, State, Step};

impl Game {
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
