//! Ranking the legal moves. Most choices are clear, so effort goes only to those that are not.
//!
//! ```text
//!   every plan of every move ─► a short look ─► a longer look ─► the longest
//!                          the close ones   the closer ones  the closest
//! ```

use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use yut_core::{Move, State};

use super::bounds::trimmed;
use super::certain::certain_moves;
use super::{Plan, Search, played, won_by};
use crate::net::Shares;

/// The most plans that are kept for one move.
const MOST_PLANS: usize = 4;

/// One round of looking ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    /// How far a plan's chance may be behind the best, for it to take part.
    pub(crate) margin: f32,
    pub(crate) effort: f32,
}

/// A legal move, and a plan that starts with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) first: Move,
    plan: Plan,
    /// Whether it is sure to win within the turn.
    is_certain: bool,
}

/// The moves of one state as they are ranked, and the longest look so far from each plan's end.
pub(crate) struct Ranking {
    search: Search<'static>,
    state: State,
    looks: HashMap<State, (f32, Shares), FxBuildHasher>,
}

impl Ranking {
    pub(crate) fn new(search: Search<'static>, state: &State) -> Self {
        Self { search, state: trimmed(state), looks: HashMap::default() }
    }

    /// The best line for each legal move, best first.
    pub(crate) fn lines(&mut self, stages: &[Stage]) -> Vec<Line> {
        let team = self.state.turn().index();
        let mut lines = self.first_lines();
        sort(&mut lines, team);
        for stage in stages {
            let Some(&best) = lines.first().filter(|best| !best.is_certain) else { break };
            let least = best.plan.shares[team] - stage.margin;
            let close = lines.partition_point(|line| line.plan.shares[team] >= least);
            let close = &mut lines[..close];
            if close.iter().all(|line| line.first == best.first || line.plan.end == best.plan.end) {
                break;
            }
            close.iter_mut().for_each(|line| line.plan.shares = self.chances(line, stage.effort));
            sort(&mut lines, team);
        }

        let mut best_lines: Vec<Line> = Vec::with_capacity(self.state.moves().len());
        for line in lines {
            if best_lines.iter().all(|better| better.first != line.first) {
                best_lines.push(line);
            }
        }
        best_lines
    }

    /// The chances at the end of `line`, after a look with at least `effort`.
    pub(crate) fn chances(&mut self, line: &Line, effort: f32) -> Shares {
        if line.is_certain {
            return line.plan.shares;
        }
        let look = self.looks.entry(line.plan.end).or_insert((0.0, line.plan.shares));
        if look.0 < effort {
            *look = (effort, self.search.look_ahead(&line.plan, effort));
        }
        look.1
    }

    /// The best few plans that start with each legal move, by the net alone.
    fn first_lines(&mut self) -> Vec<Line> {
        let state = self.state;
        let certain = certain_moves(&state);
        let mut lines = Vec::new();
        for first in state.moves() {
            let next = played(&state, first);
            if certain.contains(&first) {
                let plan = Plan { end: next, shares: won_by(state.turn()) };
                lines.push(Line { first, plan, is_certain: true });
                continue;
            }
            let start = lines.len();
            self.search.for_each_end(&next, |search, end| {
                let end = end.canonical();
                let shares = self.looks.entry(end).or_insert_with(|| (0.0, search.guess(&end))).1;
                lines.push(Line { first, plan: Plan { end, shares }, is_certain: false });
            });
            sort(&mut lines[start..], state.turn().index());
            lines.truncate(start + MOST_PLANS);
        }
        lines
    }
}

/// Best first: a win, then a certain win, then by chance.
fn sort(lines: &mut [Line], team: usize) {
    lines.sort_by_key(|Line { plan, is_certain, .. }| {
        Reverse((*is_certain, plan.end.winner().is_some(), plan.shares[team].to_bits()))
    });
}
