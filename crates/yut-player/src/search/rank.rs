//! Ranking the legal moves. Most choices are clear, so effort goes only to those that are not.
//!
//! ```text
//!   every plan of every move ─► a short look ─► a longer look ─► the longest
//!                          the close ones   the closer ones  the closest
//! ```

use alloc::vec::Vec;

use yut_core::{Move, Phase, State};

use super::certain::{Proofs, trimmed};
use super::{Plan, Search, played};
use crate::net::Shares;

/// The most plans that one stage looks at, and that are kept for one move.
const MOST_PLANS: usize = 6;

/// One round of looking ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    /// How far a plan's chance may be behind the best, for it to take part.
    pub(crate) margin: f32,
    pub(crate) effort: f32,
}

/// A legal move, with the chances after the best plan that starts with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranked {
    pub(crate) first: Move,
    pub(crate) plan: Plan,
    pub(crate) is_certain: bool,
}

impl Search<'_> {
    /// The chances in `state`, where no move is due.
    pub(crate) fn chances(&mut self, state: &State, effort: f32) -> Shares {
        let state = trimmed(state);
        if Proofs::default().wins(&state, &state) {
            return won(&state);
        }
        let plan = self.best_plan(&state);
        self.look_ahead(&plan, effort)
    }

    /// The legal moves, best first. The best is looked at with no less than `least_effort`.
    pub(crate) fn rank(
        &mut self,
        state: &State,
        stages: &[Stage],
        least_effort: f32,
    ) -> Vec<Ranked> {
        let state = trimmed(state);
        let mut lines = self.lines(&state);
        sort(&mut lines, &state);
        for stage in stages {
            let chance = |line: &Ranked| line.plan.shares[state.turn().index()];
            let Some(best) = lines.first().filter(|best| !best.is_certain) else { break };
            let close = lines.partition_point(|line| chance(line) >= chance(best) - stage.margin);
            let close = &mut lines[..close];
            let is_clear = close.iter().all(|line| line.first == close[0].first)
                || close.iter().all(|line| line.plan.end == close[0].plan.end);
            if is_clear && stage.effort > least_effort {
                break;
            }
            self.look_again(close, stage.effort);
            sort(&mut lines, &state);
        }

        let mut ranked: Vec<Ranked> = Vec::with_capacity(state.moves().len());
        for line in lines {
            if ranked.iter().all(|better| better.first != line.first) {
                ranked.push(line);
            }
        }
        ranked
    }

    /// The best few plans that start with each legal move, by the net alone.
    fn lines(&mut self, state: &State) -> Vec<Ranked> {
        let mut proofs = Proofs::default();
        let mut lines = Vec::new();
        for first in state.moves() {
            let next = played(state, first);
            if proofs.wins(state, &next) {
                let plan = Plan { end: next, shares: won(state) };
                lines.push(Ranked { first, plan, is_certain: true });
                continue;
            }
            let start = lines.len();
            self.for_each_plan(&next, |plan| {
                let plan = Plan { end: plan.end.canonical(), ..plan };
                lines.push(Ranked { first, plan, is_certain: false });
            });
            sort(&mut lines[start..], state);
            lines.truncate(start + MOST_PLANS);
        }
        lines
    }

    /// Looks ahead from the first few of `lines`, and just once from an end that several share.
    fn look_again(&mut self, lines: &mut [Ranked], effort: f32) {
        let mut done: Vec<Plan> = Vec::new();
        for Ranked { plan, .. } in lines {
            if let Some(same) = done.iter().find(|done| done.end == plan.end) {
                *plan = *same;
            } else if done.len() < MOST_PLANS {
                plan.shares = self.look_ahead(plan, effort);
                done.push(*plan);
            }
        }
    }
}

/// Best first: a win, then a certain win, then by chance.
fn sort(lines: &mut [Ranked], state: &State) {
    lines.sort_by_key(|line| {
        let has_won = matches!(line.plan.end.phase(), Phase::Won(_));
        let chance = line.plan.shares[state.turn().index()];
        core::cmp::Reverse((line.is_certain, has_won, chance.to_bits()))
    });
}

fn won(state: &State) -> Shares {
    let winner = state.winner().unwrap_or(state.turn());
    core::array::from_fn(|team| f32::from(team == winner.index()))
}
