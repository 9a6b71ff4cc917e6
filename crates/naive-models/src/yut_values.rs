//! Yut's winning chances by plain value iteration in `f64`, over `yut-core`'s public moves.
//!
//! Every moment of every turn is a node: the mean of its throws, or the best of its moves. A pool
//! can grow without end, but the graph cannot, since a pool that is enough to finish with has won.
//! Two pieces under the family's rules take minutes and gigabytes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashMap;
use yut_core::{Phase, Place, Pool, Position, Rules, State, Station, Sticks, Team, Throw};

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

/// A state as the team to act sees it: its position, pool and throws owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Moment(Position, [u8; 6], u8);

impl Moment {
    fn of(state: &State) -> Self {
        let pool = Throw::ALL.map(|throw| state.pool().count(throw) as u8);
        Self(state.position().rotated(state.turn()).canonical(), pool, state.throws_owed() as u8)
    }
}

impl Values {
    /// Solves the game with `pieces` pieces a team.
    pub fn solve(rules: Rules, pieces: usize, sticks: Sticks) -> Self {
        let mut graph = Graph { chances: vec![1.0], ..Graph::default() };
        turn_starts(rules, pieces).for_each(|start| _ = graph.turn_start(&start));
        while let Some((_, number, position)) = graph.unexplored.pop() {
            graph.add_node(number, &State::new(rules, position, Team::First).unwrap());
        }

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

#[derive(Default)]
struct Graph {
    numbers: FxHashMap<Moment, u32>,
    chances: Vec<f64>,
    /// Within a turn, each comes after those that it leads to.
    nodes: Vec<Node>,
    /// The edges of each node in turn.
    edges: Vec<Edge>,
    /// Turns that are nearest the end are explored first, and so are worked out first in a sweep.
    unexplored: BinaryHeap<(Reverse<u8>, u32, Position)>,
    /// What `can_finish` said of a team's places and pool.
    finishes: FxHashMap<(Vec<Place>, Pool), bool>,
}

struct Node {
    number: u32,
    phase: Phase,
    edges: u8,
}

/// Twice the number of the node that it leads to, plus 1 if the turn passes.
struct Edge(u32);

impl Edge {
    /// Number 0 stands for a win.
    const WON: Self = Self(0);

    fn worth(&self, chances: &[f64]) -> f64 {
        let chance = chances[self.0 as usize / 2];
        if self.0 % 2 == 1 { 1.0 - chance } else { chance }
    }
}

impl Graph {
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
        let moment @ Moment(position, ..) = Moment::of(state);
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

/// The state after each throw, in the order of `Sticks::chances`, or after each move.
fn next_states(state: &State) -> impl Iterator<Item = State> {
    let throws = Sticks::FAIR.chances(state.rules()).filter(|_| state.phase() == Phase::Throw);
    let after_throws = throws.map(|(throw, _)| {
        let mut next = *state;
        next.throw(throw).unwrap();
        next
    });
    after_throws.chain(state.moves().map(|legal| {
        let mut next = *state;
        next.play(legal).unwrap();
        next
    }))
}

/// Whether the forward throws in the pool can take all the team's pieces off the board.
fn can_finish(state: &State) -> bool {
    fn search(position: Position, throws: &[Throw], state: &State) -> bool {
        let mut firsts = (0..throws.len()).filter(|&i| i == 0 || throws[i] != throws[i - 1]);
        position.has_finished(state.turn())
            || firsts.any(|i| {
                let rest = [&throws[..i], &throws[i + 1..]].concat();
                position.moves(state.turn(), throws[i], state.rules()).any(|legal| {
                    let mut next = position;
                    next.play(legal, state.rules()).unwrap();
                    search(next, &rest, state)
                })
            })
    }
    let forward: Vec<_> = state.pool().iter().filter(|&throw| throw != Throw::BackDo).collect();
    search(state.position(), &forward, state)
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
