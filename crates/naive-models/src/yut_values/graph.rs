//! The moments of a game, numbered, and the edges between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use yut_core::{Phase, Place, Pool, Position, Rules, State, Team};

use super::moment::{Moment, can_finish, next_states};

#[derive(Default)]
pub(super) struct Graph {
    pub(super) numbers: FxHashMap<Moment, u32>,
    pub(super) chances: Vec<f64>,
    /// Within a turn, each comes after those that it leads to.
    pub(super) nodes: Vec<Node>,
    /// The edges of each node in turn.
    pub(super) edges: Vec<Edge>,
    /// Turns that are nearest the end are explored first, and so are worked out first in a sweep.
    unexplored: BinaryHeap<(Reverse<u8>, u32, Position)>,
    /// What `can_finish` said of a team's places and pool.
    finishes: FxHashMap<(Vec<Place>, Pool), bool>,
}

pub(super) struct Node {
    pub(super) number: u32,
    pub(super) phase: Phase,
    pub(super) edges: u8,
}

/// Twice the number of the node that it leads to, plus 1 if the turn passes.
pub(super) struct Edge(u32);

impl Edge {
    /// Number 0 stands for a win.
    const WON: Self = Self(0);

    pub(super) fn worth(&self, chances: &[f64]) -> f64 {
        let chance = chances[self.0 as usize / 2];
        if self.0 % 2 == 1 { 1.0 - chance } else { chance }
    }
}

impl Graph {
    /// Everything that can follow `starts`, in each of which a turn begins.
    pub(super) fn explore(rules: Rules, starts: impl Iterator<Item = State>) -> Self {
        let mut graph = Self { chances: vec![1.0], ..Self::default() };
        starts.for_each(|start| _ = graph.turn_start(&start));
        while let Some((_, number, position)) = graph.unexplored.pop() {
            graph.add_node(number, &State::new(rules, position, Team::First).unwrap());
        }
        graph
    }

    fn add_node(&mut self, number: u32, state: &State) {
        let edges: Vec<_> = next_states(state).map(|next| self.edge(state.turn(), &next)).collect();
        self.nodes.push(Node { number, phase: state.phase(), edges: edges.len() as u8 });
        self.edges.extend(edges);
    }

    fn edge(&mut self, mover: Team, to: &State) -> Edge {
        if to.winner().is_some() {
            return Edge::WON;
        }
        if to.pool().is_empty() && to.throws_owed() == 1 {
            return Edge(2 * self.turn_start(to) + u32::from(to.turn() != mover));
        }
        let key = (to.position().places(mover).collect(), to.pool());
        if *self.finishes.entry(key).or_insert_with(|| can_finish(to)) {
            return Edge::WON;
        }
        let (number, is_new) = self.number(Moment::of(to));
        if is_new {
            self.add_node(number, to);
        }
        Edge(2 * number)
    }

    fn turn_start(&mut self, state: &State) -> u32 {
        let moment = Moment::of(state);
        let position = moment.0;
        let (number, is_new) = self.number(moment);
        if is_new {
            let steps_left = position.pieces().map(|(_, place)| place.steps_left()).sum();
            self.unexplored.push((Reverse(steps_left), number, position));
        }
        number
    }

    fn number(&mut self, moment: Moment) -> (u32, bool) {
        let unused = self.chances.len() as u32;
        let number = *self.numbers.entry(moment).or_insert(unused);
        if number == unused {
            self.chances.push(0.5);
        }
        (number, number == unused)
    }
}
