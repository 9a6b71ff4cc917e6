//! Hints that win. A search is needed only after the player strays, and it starts from the plan that
//! they left.

use alloc::boxed::Box;

use thiserror::Error;

use crate::{Budget, Cell, Game, Link, ReplayError, Search, Verdict};

/// Why [`Game::set_plan`], which has an example, refuses a list of pops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum PlanError {
    /// One of them is not legal.
    #[error(transparent)]
    Refused(#[from] ReplayError),
    /// They leave this many blocks.
    #[error("expected pops that clear the board, found some that leave {0} blocks")]
    Unfinished(usize),
}

impl Game {
    /// The next pop of a way to clear the board if one is known, and otherwise any legal pair.
    ///
    /// [`verdict`](Self::verdict) says which kind it is, and what it costs.
    ///
    /// ```
    /// # use linkpop_engine::{Game, Verdict};
    /// // The judge's strategy takes the first two As, and is then stuck.
    /// let mut game = Game::new("AS AS AS BS\nCS CS BS AS".parse()?);
    /// while let Some(link) = game.hint() {
    ///     assert!(matches!(game.verdict(), Verdict::Cleared(_)));
    ///     game.pop(link)?;
    /// }
    /// assert!(game.board().is_cleared());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Link> {
        self.verdict().pops().first().copied().or_else(|| self.board().best_link())
    }

    /// Whether the game can still be won without a reshuffle, and how. A [`hint`](Self::hint) wins
    /// if this is [`Cleared`](Verdict::Cleared), and is merely legal otherwise.
    ///
    /// The answer is kept, and costs nothing while the player follows it. After any other pop, the
    /// first call searches within the default [`Budget`];
    /// [`verdict_within`](Self::verdict_within) spreads that over frames.
    pub fn verdict(&self) -> &Verdict {
        self.stage().verdict.get_or_init(|| {
            let mut search = self.search.clone().unwrap_or_else(|| self.new_search());
            loop {
                if let Some(verdict) = search.resume(Budget::default()) {
                    break Box::new(verdict);
                }
            }
        })
    }

    /// Works on the [`verdict`](Self::verdict) for one `slice`, and returns it once there is one. It
    /// is the same however the work is sliced. A step, undo or redo drops the unfinished work.
    ///
    /// ```
    /// # use linkpop_engine::{Budget, Game, Verdict};
    /// let mut game = Game::new("AS AS AS BS\nCS CS BS AS".parse()?);
    /// game.play((0, 0), (0, 1))?;
    /// while game.verdict_within(Budget(1000)).is_none() {
    ///     // Draw a frame.
    /// }
    /// assert_eq!(game.verdict(), &Verdict::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict_within(&mut self, slice: Budget) -> Option<&Verdict> {
        let search = self.search.take();
        if self.stage().verdict.get().is_none() {
            let mut search = search.unwrap_or_else(|| self.new_search());
            match search.resume(slice) {
                Some(verdict) => self.stages[self.played].settle(verdict),
                None => self.search = Some(search),
            }
        }
        self.stage().verdict.get()
    }

    /// Gives the game a way to clear the current position, such as a level's stored solution. Hints
    /// then follow it, however hard it would be to find.
    ///
    /// ```
    /// # use linkpop_engine::{Game, PlanError};
    /// let mut game = Game::new("AS AS BS BS".parse()?);
    /// assert_eq!(game.set_plan([((0, 2), (0, 3))]), Err(PlanError::Unfinished(2)));
    /// game.set_plan([((0, 2), (0, 3)), ((0, 0), (0, 1))])?;
    /// assert_eq!(game.hint().unwrap().from(), (0, 2).into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails unless the pops are legal and clear the board, and then changes nothing.
    pub fn set_plan<C: Into<Cell>>(
        &mut self,
        pops: impl IntoIterator<Item = (C, C)>,
    ) -> Result<(), PlanError> {
        let mut board = self.board().clone();
        let plan = board.pop_pairs(pops)?;
        if !board.is_cleared() {
            return Err(PlanError::Unfinished(board.blocks_left()));
        }
        self.stages[self.played].settle(Verdict::Cleared(plan));
        Ok(())
    }

    /// A search that first mends the latest plan, whose pairs it is given by where they stand now.
    fn new_search(&self) -> Search {
        let mut earlier = self.stages[..self.played].iter().rev();
        let Some((stage, plan)) = earlier.find_map(|stage| Some((stage, stage.plan()?))) else {
            return Search::new(self.board(), Budget::default());
        };
        let cells = self.stage().ids.cells();
        let pairs = stage.ids.pairs_of(&stage.board, plan);
        let pairs = pairs.filter_map(|[a, b]| cells[a.index()].zip(cells[b.index()]));
        Search::repairing(self.board(), Budget::default(), pairs)
    }
}
