//! An exhaustive search that spreads its effort over the whole game.
//!
//! Each pop removes two blocks, so positions fall into layers. A sweep goes down from a random layer and
//! adds one new position to each. It plays on from the position just added for as long as it can, and then
//! from a random unfinished one of the same layer:
//!
//! ```text
//!   start ─ o ─ o ─ o ─ stuck
//!             ╲ o ─ o ─ o ─ o ─ stuck
//!                         ╲ o ─ o ─ o ─ cleared
//! ```
//!
//! A depth-first search would sink its time into the endings of one early mistake. Here the few positions
//! that got past a bottleneck have as many turns as the thousands before it. No key is entered twice and
//! no position is dropped unproved, so running out of them is a proof.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;

use super::layer::{Layer, Node};
use super::ranking::Ranking;
use crate::board::Traffic;
use crate::game::solver::catalog::Number;
use crate::game::solver::position::{Candidate, Listed, Position};
use crate::game::solver::verdict::{Budget, Verdict};
use crate::game::solver::work::{Meter, STEPS_PER_TEST};
use crate::{Board, Link};

/// Past this much memory the search gives up, whatever its budget.
const MAX_BYTES: usize = 256 << 20;

#[derive(Clone)]
pub(in crate::game::solver) struct Tree<P> {
    start: Board,
    position: P,
    /// By the number of pops made.
    layers: Vec<Layer>,
    /// The layer of `position`.
    depth: usize,
    /// The node of `position`, while the sweep plays on from it.
    newest: Option<Node>,
    /// The positions whose lists are guesses, and those that must be listed again, with their depths.
    guessed: Vec<(u16, Number)>,
    doubted: Vec<(u16, Number)>,
    meter: Meter,
    bytes: usize,
    ranking: Ranking,
    rng: Rng,
    candidates: Vec<Candidate>,
}

impl<P: Position> Tree<P> {
    /// The board must have blocks, and an even number of them.
    pub(super) fn new(start: &Board, position: P, budget: Budget) -> Self {
        let mut tree = Self {
            start: start.clone(),
            layers: alloc::vec![Layer::new(position.key()); start.blocks_left() / 2 + 1],
            position,
            depth: 0,
            newest: None,
            guessed: Vec::new(),
            doubted: Vec::new(),
            meter: Meter::new(start, budget),
            bytes: 0,
            ranking: Ranking::new(),
            rng: Rng::with_seed(0),
            candidates: Vec::new(),
        };
        _ = tree.layers[0].keys.add(tree.position.key());
        if !tree.position.is_dead_end(&[]) {
            tree.newest = tree.list(0, 0);
        }
        tree
    }

    /// Visits at most one new position, and returns the units that it took.
    pub(super) fn step(&mut self) -> ControlFlow<Verdict, u64> {
        let before = self.meter.spent();
        self.meter.charge(1);
        match self.position.refute() {
            Some(true) => return Break(Verdict::Impossible),
            Some(false) => self.meter.charge(STEPS_PER_TEST),
            None => {}
        }
        self.sweep_on()?;
        if self.meter.has_run_out() || self.bytes + self.position.bytes() > MAX_BYTES {
            return Break(Verdict::Unknown);
        }
        Continue(self.meter.spent() - before)
    }

    fn sweep_on(&mut self) -> ControlFlow<Verdict> {
        if let Some(node) = self.newest.take() {
            return self.advance(node);
        }
        let is_exhausted = self.doubted.is_empty() && !self.move_to_open_layer();
        if self.position.review(is_exhausted) {
            self.doubted.append(&mut self.guessed);
        }
        if let Some((depth, number)) = self.doubted.pop() {
            self.depth = depth.into();
            self.restore(number);
            self.newest = self.list(number, 0);
            return Continue(());
        }
        if is_exhausted {
            return Break(Verdict::Impossible);
        }
        let open = &mut self.layers[self.depth].open;
        let node = open.swap_remove(self.rng.u32(..open.len() as u32) as usize);
        self.restore(node.number);
        self.vet(node).map_or(Continue(()), |node| self.advance(node))
    }

    /// Goes down to a layer with unfinished positions, in a new sweep if need be, unless there is none.
    fn move_to_open_layer(&mut self) -> bool {
        let is_open = |layer: &Layer| !layer.open.is_empty();
        let Some(last) = self.layers.iter().rposition(is_open) else { return false };
        if self.depth > last {
            let first = self.layers.iter().position(is_open).unwrap_or(last);
            self.depth = self.rng.u32(first as u32..=last as u32) as usize;
        }
        self.depth += self.layers[self.depth..].iter().position(is_open).unwrap_or(0);
        true
    }

    fn restore(&mut self, number: Number) {
        self.position.restore(self.layers[self.depth].keys.get(number), self.depth);
    }

    /// The node, unless it proves to be a dead end. That is too dear to ask before a first try has failed,
    /// and where blocks move it is too seldom proved.
    fn vet(&mut self, node: Node) -> Option<Node> {
        if node.is_vetted || self.start.traffic != Traffic::Still {
            return Some(node);
        }
        self.meter.charge(STEPS_PER_TEST);
        let is_dead_end = self.position.is_dead_end(self.layers[self.depth].tried(node));
        (!is_dead_end).then(|| node.vetted())
    }

    /// Goes on to the node's next new position, if it has one.
    fn advance(&mut self, mut node: Node) -> ControlFlow<Verdict> {
        let (above, below) = self.layers.split_at_mut(self.depth + 1);
        let child = above[self.depth].next_child(&mut node, &mut self.position, &mut below[0]);
        let rest = if node.is_spent() {
            node.next_batch.and_then(|batch| self.list(node.number, batch))
        } else {
            Some(node)
        };
        self.layers[self.depth].open.extend(rest);
        let Some(child) = child else { return Continue(()) };
        self.depth += 1;
        if self.depth + 1 == self.layers.len() {
            return Break(Verdict::Cleared(self.line_to(child)));
        }
        self.position.enter();
        self.newest = self.list(child, 0);
        Continue(())
    }

    /// A node for a batch of the pops of the position in hand, unless there are none.
    fn list(&mut self, number: Number, batch: u16) -> Option<Node> {
        self.candidates.clear();
        let listed = self.position.list(batch.into(), &mut self.candidates);
        self.bytes += Layer::bytes_for(self.position.key(), self.candidates.len());
        let pops = self.ranking.rank(&mut self.candidates, &mut self.rng);
        let mut node = self.layers[self.depth].node(number, pops);
        match listed {
            Listed::Enough => {}
            Listed::Batch => node.next_batch = Some(batch + 1),
            Listed::Guess => self.guessed.push((self.depth as u16, number)),
        }
        (!node.is_spent()).then_some(node)
    }

    /// The links from the start to a position of the last layer, as the engine itself plays them.
    fn line_to(&mut self, mut number: Number) -> Vec<Link> {
        let mut pairs = Vec::new();
        while self.depth > 0 {
            let (parent, pop) = self.layers[self.depth].origins[number as usize];
            number = parent;
            self.depth -= 1;
            self.restore(number);
            pairs.push(self.position.cells(pop));
        }
        let mut board = self.start.clone();
        let pop = |(a, b)| board.link(a, b).and_then(|link| board.pop(link).map(|()| link));
        pairs
            .into_iter()
            .rev()
            .map(pop)
            .collect::<Result<_, _>>()
            .expect("only legal pops are listed")
    }
}
