//! An exhaustive search of all games with a transposition table, as repeated randomised dives.
//!
//! Each pop removes two blocks, so positions fall into layers. A dive goes down from a random layer and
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
//!
//! A step visits one position, and memory grows by some 50 to 300 bytes with each.

mod layer;
mod ordering;

use alloc::boxed::Box;
use alloc::vec::Vec;

use fastrand::Rng;

use self::layer::{Layer, Node};
use self::ordering::MoveOrdering;
use super::budget::Work;
use super::interner::Number;
use super::position::{Candidate, Listed, Position};
use super::rounds::Rounds;
use super::trains::Trains;
use super::verdict::Verdict;
use crate::{Board, Link};

/// A tree on the cheapest kind of position that fits the board.
#[derive(Clone)]
pub(super) enum AnyTree {
    Trains(Box<Tree<Trains>>),
    Rounds(Box<Tree<Rounds>>),
}

impl AnyTree {
    /// The board must have blocks, and an even number of them.
    pub(super) fn new(board: &Board) -> Self {
        match Trains::new(board) {
            Some(trains) => Self::Trains(Box::new(Tree::new(board, trains))),
            None => Self::Rounds(Box::new(Tree::new(board, Rounds::new(board)))),
        }
    }

    /// Visits at most one new position, adds the work to `spent`, and returns the verdict if there is one.
    pub(super) fn step(&mut self, spent: &mut Work) -> Option<Verdict> {
        match self {
            Self::Trains(tree) => tree.step(spent),
            Self::Rounds(tree) => tree.step(spent),
        }
    }

    /// The pops of a game that has got as far as any.
    pub(super) fn longest_line(&self) -> Vec<Link> {
        match self {
            Self::Trains(tree) => tree.longest_line(),
            Self::Rounds(tree) => tree.longest_line(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Trains(tree) => tree.bytes + tree.position.bytes(),
            Self::Rounds(tree) => tree.bytes + tree.position.bytes(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Tree<P> {
    start: Board,
    position: P,
    /// By the number of pops made.
    layers: Vec<Layer>,
    /// The layer of `position`.
    depth: usize,
    /// The node of `position`, while the dive plays on from it.
    newest: Option<Node>,
    /// The positions whose lists are guesses, and those that must be listed again, with their depths.
    guessed: Vec<(u16, Number)>,
    doubted: Vec<(u16, Number)>,
    /// What has been done since the last step was paid for.
    work: Work,
    bytes: usize,
    ordering: MoveOrdering,
    rng: Rng,
    candidates: Vec<Candidate>,
}

impl<P: Position> Tree<P> {
    fn new(start: &Board, position: P) -> Self {
        let mut tree = Self {
            start: start.clone(),
            layers: alloc::vec![Layer::new(position.key()); start.blocks_left() / 2 + 1],
            position,
            depth: 0,
            newest: None,
            guessed: Vec::new(),
            doubted: Vec::new(),
            work: Work::POSITION * start.blocks_left(),
            bytes: 0,
            ordering: MoveOrdering::new(),
            rng: Rng::with_seed(0),
            candidates: Vec::new(),
        };
        _ = tree.layers[0].keys.add(tree.position.key());
        if !tree.position.is_lost() {
            tree.newest = tree.list(0, 0);
        }
        tree
    }

    fn step(&mut self, spent: &mut Work) -> Option<Verdict> {
        let verdict = self.dive();
        *spent += Work::POSITION + core::mem::take(&mut self.work) + self.position.take_work();
        verdict
    }

    fn dive(&mut self) -> Option<Verdict> {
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
            return None;
        }
        if is_exhausted {
            return Some(Verdict::Impossible);
        }
        let open = &mut self.layers[self.depth].open;
        let node = open.swap_remove(self.rng.u32(..open.len() as u32) as usize);
        self.restore(node.number);
        self.advance(node)
    }

    /// Goes down to a layer with unfinished positions, in a new dive if need be, unless there is none.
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

    /// Goes on to the node's next new position, if it has one.
    fn advance(&mut self, mut node: Node) -> Option<Verdict> {
        let (above, below) = self.layers.split_at_mut(self.depth + 1);
        let tried = node.tried;
        let child = above[self.depth].next_child(&mut node, &mut self.position, &mut below[0]);
        self.work += Work::LOOK_UP * (node.tried - tried).into();
        let rest = if node.is_spent() {
            node.next_batch.and_then(|batch| self.list(node.number, batch))
        } else {
            Some(node)
        };
        self.layers[self.depth].open.extend(rest);
        let child = child?;
        self.depth += 1;
        if self.depth + 1 == self.layers.len() {
            return Some(Verdict::Cleared(self.longest_line()));
        }
        self.position.enter();
        self.newest = self.list(child, 0);
        None
    }

    /// A node for a batch of the pops of the position in hand, unless there are none.
    fn list(&mut self, number: Number, batch: u16) -> Option<Node> {
        self.candidates.clear();
        let listed = self.position.list(batch.into(), &mut self.candidates);
        self.bytes += Layer::bytes_for(self.position.key(), self.candidates.len());
        self.work += Work::CANDIDATE * self.candidates.len();
        let pops = self.ordering.rank(&mut self.candidates, &mut self.rng);
        let mut node = self.layers[self.depth].node(number, pops);
        match listed {
            Listed::Enough => {}
            Listed::Batch => node.next_batch = Some(batch + 1),
            Listed::Guess => self.guessed.push((self.depth as u16, number)),
        }
        (!node.is_spent()).then_some(node)
    }

    /// The links that lead to the newest position of the deepest layer, as the engine itself plays them.
    fn longest_line(&self) -> Vec<Link> {
        let deepest = self.layers.iter().rposition(|layer| !layer.origins.is_empty()).unwrap_or(0);
        let mut number = self.layers[deepest].keys.len() as Number - 1;
        let mut pairs = Vec::new();
        for [above, layer] in self.layers[..=deepest].array_windows().rev() {
            let (parent, pop) = layer.origins[number as usize];
            pairs.push(self.position.cells(above.keys.get(parent), pop));
            number = parent;
        }
        self.start.clone().pop_pairs(pairs.into_iter().rev()).expect("only legal pops are listed")
    }
}
