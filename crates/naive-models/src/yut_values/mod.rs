//! Yut's winning chances by plain value iteration in `f64`, over `yut-core`'s public moves.
//!
//! Every moment of every turn is a node: the mean of its throws, or the best of its moves. A pool
//! can grow without end, but the graph cannot, since a pool that is enough to finish with has won.
//! Two pieces under the family's rules take minutes and gigabytes.

mod graph;
mod moment;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use yut_core::{Phase, Place, Position, Rules, State, Station, Sticks, Team};

use graph::Graph;
use moment::{Moment, can_finish, next_states};

/// The first team's chance under the contest's rules, when it is about to throw, in each canonical
/// unfinished position.
pub fn solve(pieces: usize, sticks: Sticks) -> BTreeMap<Position, f64> {
    let values = Values::solve(Rules::STATEMENT, pieces, sticks);
    let states = turn_starts(Rules::STATEMENT, pieces);
    states.map(|state| (state.position(), values.chance(&state, Team::First))).collect()
}

/// The chance of winning at every moment of a game of two teams, under perfect play.
#[derive(Debug)]
pub struct Values {
    sticks: Sticks,
    numbers: FxHashMap<Moment, u32>,
    /// By number, the chance of the team to act.
    chances: Vec<f64>,
}

impl Values {
    /// Solves the game with `pieces` pieces a team.
    pub fn solve(rules: Rules, pieces: usize, sticks: Sticks) -> Self {
        let mut graph = Graph::explore(rules, turn_starts(rules, pieces));
        let odds: Vec<f64> = sticks.chances(rules).map(|(_, chance)| chance).collect();
        let chances = &mut graph.chances;
        let mut largest_change = 1.0_f64;
        while largest_change > 1e-9 {
            largest_change = 0.0;
            let mut edges = graph.edges.iter();
            for node in &graph.nodes {
                let worths = edges.by_ref().take(node.edges.into()).map(|edge| edge.worth(chances));
                let chance = back_up(node.phase, worths, &odds);
                let old = std::mem::replace(&mut chances[node.number as usize], chance);
                largest_change = largest_change.max((chance - old).abs());
            }
        }
        Self { sticks, numbers: graph.numbers, chances: graph.chances }
    }

    /// The chance that `team` wins from `state`, which a game that was solved has led to.
    pub fn chance(&self, state: &State, team: Team) -> f64 {
        let movers = match self.numbers.get(&Moment::of(state)) {
            Some(&number) => self.chances[number as usize],
            None if state.winner().is_some() || can_finish(state) => 1.0,
            // Only a team that throws away a sure win comes here.
            None => {
                let worths = next_states(state).map(|next| self.chance(&next, state.turn()));
                let odds: Vec<_> = self.sticks.chances(state.rules()).map(|(_, p)| p).collect();
                back_up(state.phase(), worths, &odds)
            }
        };
        if team == state.turn() { movers } else { 1.0 - movers }
    }
}

fn back_up(phase: Phase, worths: impl Iterator<Item = f64>, odds: &[f64]) -> f64 {
    match phase {
        Phase::Throw => worths.zip(odds).map(|(worth, odds)| worth * odds).sum(),
        _ => worths.fold(0.0, f64::max),
    }
}

/// The first team about to throw, with the pieces on any places at which the game goes on.
fn turn_starts(rules: Rules, pieces: usize) -> impl Iterator<Item = State> {
    let places = Station::ALL.map(Place::At).into_iter().chain([Place::Waiting, Place::Finished]);
    let mut teams = vec![vec![]];
    for _ in 0..pieces {
        let longer = |team: Vec<Place>| places.clone().map(move |p| [&team[..], &[p]].concat());
        teams = teams.into_iter().flat_map(longer).filter(|team| team.is_sorted()).collect();
    }
    teams.retain(|team| team.iter().any(|&place| place != Place::Finished));
    let pairs = teams.iter().flat_map(|a| teams.iter().map(move |b| Position::from_places([a, b])));
    let positions: Vec<_> = pairs.flatten().collect();
    positions.into_iter().flat_map(move |at| State::new(rules, at.canonical(), Team::First))
}
