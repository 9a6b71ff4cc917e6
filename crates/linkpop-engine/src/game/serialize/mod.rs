//! A game is saved as its start and its steps, which are replayed when it is read.
//!
//! A plan may be far harder to find than to check, so it is saved too. Between two reshuffles the
//! last plan is enough: each earlier position is cleared by the pops that lead to it, and then by it.

mod fields;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use self::fields::{SavedGame, SavedPlan, SavedReshuffle};
use crate::{Action, Board, Game, Link, PlanError, Refusal, SetupError, Verdict};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let actions = self.actions.iter();
        let reshuffles = actions.enumerate().filter(|&(_, &action)| action == Action::Reshuffle);
        let reshuffles = Vec::from_iter(reshuffles.map(|(after, _)| SavedReshuffle {
            after,
            undone: after >= self.played,
            blocks: self.states[after + 1].ids.blocks().map(|(id, _)| id).collect(),
        }));
        let plans = plans(self, &reshuffles);
        let links = |steps: &[Action]| steps.iter().filter_map(|step| step.link()).collect();
        let saved = SavedGame {
            start: format!("{:#}", self.start()).lines().map(String::from).collect(),
            history: links(self.history()),
            undone: links(self.undone()),
            reshuffles: (!reshuffles.is_empty()).then_some(reshuffles),
            plans: (!plans.is_empty()).then_some(plans),
        };
        saved.write(serializer)
    }
}

fn plans(game: &Game, reshuffles: &[SavedReshuffle]) -> Vec<SavedPlan> {
    let last = game.states.len() - 1;
    if reshuffles.is_empty()
        && let Some(free) = free_plan(&game.states[last].board)
        && game.states[last].plan().is_none_or(|plan| plan == free)
    {
        return Vec::new();
    }
    let firsts = [0].into_iter().chain(reshuffles.iter().map(|reshuffle| reshuffle.after + 1));
    let lasts = reshuffles.iter().map(|reshuffle| reshuffle.after).chain([last]);
    let saved = |after: usize| {
        let pops = game.states[after].plan()?.iter().map(|link| link.ends()).collect();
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
enum LoadError {
    #[error(transparent)]
    Start(#[from] SetupError),
    #[error("a saved pop is refused: {0}")]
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

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        replay(SavedGame::read(deserializer)?).map_err(de::Error::custom)
    }
}

fn replay(saved: SavedGame) -> Result<Game, LoadError> {
    let history = saved.history.into_iter().map(|link| (link, false));
    let mut pops = history.chain(saved.undone.into_iter().map(|link| (link, true)));
    let mut reshuffles = saved.reshuffles.into_iter().flatten().peekable();
    let mut plans = saved.plans.into_iter().flatten().peekable();
    let mut game = Game::new(Board::from_lines(&saved.start)?);
    let mut is_undone = Vec::new();
    let mut lacks_plan = false;
    for step in 0.. {
        if let Some(plan) = plans.next_if(|plan| plan.after == step) {
            game.set_plan(plan.pops)?;
            lacks_plan = false;
        }
        if let Some(reshuffle) = reshuffles.next_if(|reshuffle| reshuffle.after == step) {
            if lacks_plan {
                return Err(LoadError::NoPlan);
            }
            game.rearrange(&reshuffle.blocks).ok_or(LoadError::Blocks)?;
            is_undone.push(reshuffle.undone);
            lacks_plan = true;
        } else if let Some((link, undone)) = pops.next() {
            game.pop(link)?;
            is_undone.push(undone);
        } else {
            break;
        }
    }
    if reshuffles.next().is_some() || plans.next().is_some() || !is_undone.is_sorted() {
        return Err(LoadError::Order);
    }
    if lacks_plan {
        return Err(LoadError::NoPlan);
    }
    if let Some(last) = game.states.last_mut().filter(|last| last.plan().is_none())
        && let Some(free) = free_plan(&last.board)
    {
        last.settle(Verdict::Cleared(free));
    }
    // Going back hands each plan on to the positions before it.
    game.go_to(0);
    game.go_to(is_undone.partition_point(|&undone| !undone));
    Ok(game)
}
