//! Ranking the legal moves, by iterative deepening with forward pruning. Most choices are clear, so
//! effort goes only to the moves that are close to the best.
//!
//! ```text
//!   the best plan of every move ─► a short look ─► a longer look ─► the longest
//!                            the close ones   the closer ones  the closest
//! ```

use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use yut_core::{Move, State, Team};

use super::{Plan, Prover, Search, played, trimmed, won_by};
use crate::net::Evaluation;

/// One round of looking ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    /// How far a move's chance may be behind the best, for it to take part.
    pub(crate) margin: f32,
    pub(crate) effort: f32,
}

/// A legal move, and the best plan that starts with it.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    first: Move,
    plan: Plan,
    /// Whether it is proved to win within the turn.
    is_certain: bool,
}

/// The legal moves of one state, best first.
pub(crate) struct Ranking {
    search: Search<'static>,
    team: Team,
    candidates: Vec<Candidate>,
    /// The greatest effort spent on each plan's end, and its result. Plans often end alike.
    searched: HashMap<State, (f32, Evaluation), FxBuildHasher>,
}

impl Ranking {
    /// Ranks the moves of `state`, in which one is due.
    pub(crate) fn new(mut search: Search<'static>, state: &State, stages: &[Stage]) -> Self {
        let state = trimmed(state);
        let team = state.turn();
        let mut prover = Prover::new(team);
        let candidate = |first| {
            let next = played(&state, first).canonical();
            let is_certain = prover.wins(&next);
            let plan = match is_certain {
                true => Plan { end: next, evaluation: won_by(team) },
                false => search.best_plan(&next),
            };
            Candidate { first, plan: Plan { end: plan.end.canonical(), ..plan }, is_certain }
        };
        let candidates = state.moves().map(candidate).collect();
        let mut ranking = Self { search, team, candidates, searched: HashMap::default() };
        ranking.sort();
        ranking.deepen(stages);
        ranking
    }

    /// The move at `index`, where 0 is the best.
    pub(crate) fn move_at(&self, index: usize) -> Move {
        self.candidates[index].first
    }

    /// The chances after the move at `index`, from a look with at least `effort`.
    pub(crate) fn evaluation_at(&mut self, index: usize, effort: f32) -> Evaluation {
        let Candidate { plan, is_certain, .. } = &self.candidates[index];
        if *is_certain {
            return plan.evaluation;
        }
        let (spent, evaluation) = self.searched.entry(plan.end).or_insert((0.0, plan.evaluation));
        if *spent < effort {
            *spent = effort;
            *evaluation = self.search.expectimax(plan, effort);
        }
        *evaluation
    }

    fn deepen(&mut self, stages: &[Stage]) {
        for stage in stages {
            let best = self.candidates[0];
            let chance = |candidate: &Candidate| candidate.plan.evaluation[self.team.index()];
            let least = chance(&best) - stage.margin;
            let close = self.candidates.partition_point(|candidate| chance(candidate) >= least);
            let ends_alike = |candidate: &Candidate| candidate.plan.end == best.plan.end;
            if best.is_certain || self.candidates[..close].iter().all(ends_alike) {
                break;
            }
            for index in 0..close {
                self.candidates[index].plan.evaluation = self.evaluation_at(index, stage.effort);
            }
            self.sort();
        }
    }

    /// A win comes first, then a certain win, and then the rest by chance.
    fn sort(&mut self) {
        self.candidates.sort_by_key(|Candidate { plan, is_certain, .. }| {
            // Numbers of one sign are in the order of their bits.
            let chance = plan.evaluation[self.team.index()].to_bits();
            Reverse((*is_certain, plan.end.winner().is_some(), chance))
        });
    }
}
