//! A game is the list of its positions, so undo and redo only move along it.

use super::stage::Stage;
use crate::game::ids::Ids;
use crate::{Action, Board, Game, Link};

impl Game {
    /// Takes back the last step, unless this is the start. [`Game`] has an example.
    ///
    /// It returns the link that was popped. A reshuffle pops none, so there it returns the judge's
    /// choice on the reshuffled board, and `None` still means that nothing changed. To draw the step,
    /// call [`undo_with_moves`](Self::undo_with_moves), which tells the two apart.
    pub fn undo(&mut self) -> Option<Link> {
        self.played = self.played.checked_sub(1)?;
        self.cross(self.played)
    }

    /// Makes the last undone step again, unless there is none. It returns what [`undo`](Self::undo) did.
    pub fn redo(&mut self) -> Option<Link> {
        self.undone_actions().first()?;
        self.played += 1;
        self.cross(self.played - 1)
    }

    /// Adds a step that leads to `board`, in place of those that were undone.
    pub(super) fn record(&mut self, action: Action, board: Board, ids: Ids) {
        self.links.truncate(self.stage().pops);
        self.actions.truncate(self.played);
        self.stages.truncate(self.played + 1);
        if let Action::Pop(link) = action {
            self.links.push(link);
        }
        self.actions.push(action);
        self.stages.push(Stage::new(ids, board, self.links.len()));
        self.redo();
    }

    /// Records the reshuffle that puts the blocks in this reading order, if it lists each of them once.
    #[cfg(any(feature = "rand", feature = "serde"))]
    pub(crate) fn rearrange(&mut self, order: &[crate::BlockId]) -> Option<()> {
        let before = self.board();
        if order.is_empty() || order.len() != before.blocks_left() {
            return None;
        }
        let mut unlisted = self.stage().ids.cells();
        let mut symbols = alloc::vec::Vec::new();
        for id in order.iter().rev() {
            let cell = unlisted.get_mut(id.index())?.take()?;
            symbols.push(before.get(cell)?.symbol);
        }
        let board = before.map_blocks(|_, mut block| {
            block.symbol = symbols.pop().expect("there is a symbol for each block");
            block
        });
        let ids = Ids::placing(order.iter().copied(), &board);
        self.record(Action::Reshuffle, board, ids);
        Some(())
    }

    /// Notes that the game went over this step, in either direction, and returns the step's link.
    fn cross(&mut self, step: usize) -> Option<Link> {
        self.search = None;
        match self.actions[step] {
            Action::Pop(link) => {
                let (before, after) = self.stages.split_at_mut(step + 1);
                before[step].share_verdicts(link, &mut after[0]);
                Some(link)
            }
            Action::Reshuffle => self.stages[step + 1].board.best_link(),
        }
    }
}
