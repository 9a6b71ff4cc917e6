//! A game is saved as its start and its steps, which are replayed when it is read.
//!
//! A plan may be far harder to find than to check, so it is saved too. Between two reshuffles the
//! last plan is enough: each earlier position is cleared by the pops that lead to it, and then by it.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};
use thiserror::Error;

use crate::{Action, BlockId, Board, Cell, Game, Link, PlanError, Refusal, Verdict};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    start: Board,
    history: Vec<Link>,
    undone: Vec<Link>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reshuffles: Option<Vec<SavedReshuffle>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plans: Option<Vec<SavedPlan>>,
}

#[derive(Serialize, Deserialize)]
struct SavedReshuffle {
    /// How many steps come before it.
    after: usize,
    undone: bool,
    /// In reading order.
    blocks: Vec<BlockId>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlan {
    /// How many steps lead to the position that it clears.
    after: usize,
    pops: Vec<(Cell, Cell)>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let actions = self.actions().iter().chain(self.undone_actions());
        let reshuffles = actions.enumerate().filter(|&(_, &action)| action == Action::Reshuffle);
        let reshuffles = Vec::from_iter(reshuffles.map(|(after, _)| SavedReshuffle {
            after,
            undone: after >= self.actions().len(),
            blocks: self.stages[after + 1].ids.blocks().map(|(id, _)| id).collect(),
        }));
        let plans = plans(self, &reshuffles);
        // A format that does not name its fields cannot tell when one is left out.
        let keeps_all = !serializer.is_human_readable();
        let saved = SavedGame {
            start: self.start().clone(),
            history: self.history().into(),
            undone: self.undone().into(),
            reshuffles: (keeps_all || !reshuffles.is_empty()).then_some(reshuffles),
            plans: (keeps_all || !plans.is_empty()).then_some(plans),
        };
        saved.serialize(serializer)
    }
}

fn plans(game: &Game, reshuffles: &[SavedReshuffle]) -> Vec<SavedPlan> {
    let last = game.stages.len() - 1;
    if reshuffles.is_empty()
        && let Some(free) = free_plan(&game.stages[last].board)
        && game.stages[last].plan().is_none_or(|plan| plan == free)
    {
        return Vec::new();
    }
    let firsts = [0].into_iter().chain(reshuffles.iter().map(|reshuffle| reshuffle.after + 1));
    let lasts = reshuffles.iter().map(|reshuffle| reshuffle.after).chain([last]);
    let saved = |after: usize| {
        let pops = game.stages[after].plan()?.iter().map(|link| link.ends()).collect();
        Some(SavedPlan { after, pops })
    };
    firsts.zip(lasts).filter_map(|(first, last)| (first..=last).rev().find_map(saved)).collect()
}

/// The judge's strategy, if it clears the board. Such a plan need not be saved.
fn free_plan(board: &Board) -> Option<Vec<Link>> {
    let mut board = board.clone();
    let pops = core::iter::from_fn(|| board.pop_best()).collect();
    board.is_cleared().then_some(pops)
}

#[derive(Debug, Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Pop(#[from] Refusal),
    #[error("a saved plan fails: {0}")]
    Plan(#[from] PlanError),
    #[error("expected reshuffles and plans in the order of the steps, with the undone steps last")]
    Order,
    #[error("expected a reshuffle to list each block that is left once")]
    Blocks,
    #[error("expected a plan that clears the board after each reshuffle")]
    NoPlan,
}

impl TryFrom<SavedGame> for Game {
    type Error = LoadError;

    fn try_from(saved: SavedGame) -> Result<Self, LoadError> {
        let history = saved.history.into_iter().map(|link| (link, false));
        let mut pops = history.chain(saved.undone.into_iter().map(|link| (link, true)));
        let mut reshuffles = saved.reshuffles.into_iter().flatten().peekable();
        let mut plans = saved.plans.into_iter().flatten().peekable();
        let mut game = Self::new(saved.start);
        let mut undone = Vec::new();
        for step in 0.. {
            if let Some(plan) = plans.next_if(|plan| plan.after == step) {
                game.set_plan(plan.pops)?;
            }
            if let Some(reshuffle) = reshuffles.next_if(|reshuffle| reshuffle.after == step) {
                game.rearrange(&reshuffle.blocks).ok_or(LoadError::Blocks)?;
                undone.push(reshuffle.undone);
            } else if let Some((link, is_undone)) = pops.next() {
                game.pop(link)?;
                undone.push(is_undone);
            } else {
                break;
            }
        }
        if reshuffles.next().is_some() || plans.next().is_some() || !undone.is_sorted() {
            return Err(LoadError::Order);
        }
        if let Some(last) = game.stages.last_mut().filter(|last| last.plan().is_none())
            && let Some(free) = free_plan(&last.board)
        {
            last.settle(Verdict::Cleared(free));
        }
        // Going back hands each plan on to the positions before it.
        while let Some(&action) = game.actions().last() {
            if action == Action::Reshuffle && game.stages[game.actions().len()].plan().is_none() {
                return Err(LoadError::NoPlan);
            }
            game.undo();
        }
        undone.iter().filter(|&&is_undone| !is_undone).for_each(|_| _ = game.redo());
        Ok(game)
    }
}
