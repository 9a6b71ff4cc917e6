//! An exhaustive search that spreads its effort over the whole game.
//!
//! Each pop removes two blocks, so positions fall into layers. A sweep goes down from a random layer and
//! adds one new position to each. It plays on from the position just added for as long as it can, and then from
//! a random unfinished one of the same layer:
//!
//! ```text
//!   start ─ o ─ o ─ o ─ stuck
//!             ╲ o ─ o ─ o ─ o ─ stuck
//!                         ╲ o ─ o ─ o ─ cleared
//! ```
//!
//! A depth-first search would sink its time into the endings of one early mistake. Here the few positions
//! that got past a bottleneck have as many turns as the thousands before it. No position is searched
//! twice with the same pairs barred and none is dropped unproved, so running out of them is a proof.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;
use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use super::bound::is_hopeless;
use super::options::Options;
use super::packed::{pack, unpack};
use super::{Budget, Verdict};
use crate::{Board, Link};

/// Past this much memory the search gives up, whatever its budget.
const MAX_BYTES: usize = 256 << 20;
/// What a position takes in the tables, besides its key and its options.
const BYTES_PER_ENTRY: usize = 256;

/// A position with pops still to try.
#[derive(Clone)]
struct Node {
    key: Box<[u8]>,
    options: Options,
    /// The index in `trail` of the pop that led here, unless this is the start.
    reached_by: Option<usize>,
    /// Whether `is_hopeless` has let it pass. That is too dear to ask before a first try has failed.
    is_vetted: bool,
}

#[derive(Clone)]
pub(super) struct Tree {
    start: Board,
    /// By the number of pops made.
    layers: Vec<Vec<Node>>,
    seen: HashSet<Box<[u8]>, FxBuildHasher>,
    /// Each pop that led to a new position, with the index of the pop before it.
    trail: Vec<(Link, Option<usize>)>,
    budget: Budget,
    bytes: usize,
    rng: Rng,
    depth: usize,
    newest: Option<Node>,
    /// The position in hand, and room for the next one and its key.
    board: Board,
    next: Board,
    key: Vec<u8>,
}

impl Tree {
    pub(super) fn new(start: &Board, budget: Budget) -> Self {
        let mut rng = Rng::with_seed(0);
        let options = Options::of(start, Vec::new(), &mut rng);
        Self {
            start: start.clone(),
            layers: (0..=start.blocks_left() / 2).map(|_| Vec::new()).collect(),
            seen: HashSet::default(),
            trail: Vec::new(),
            budget,
            bytes: 0,
            rng,
            depth: 0,
            newest: Some(Node { key: Box::default(), options, reached_by: None, is_vetted: false }),
            board: start.clone(),
            next: start.clone(),
            key: Vec::new(),
        }
    }

    /// Adds at most one position.
    pub(super) fn step(&mut self) -> ControlFlow<Verdict> {
        loop {
            let Some(deepest) = self
                .layers
                .iter()
                .rposition(|layer| !layer.is_empty())
                .or(self.newest.as_ref().map(|_| 0))
            else {
                return Break(Verdict::Impossible);
            };
            if self.newest.is_none() && self.depth > deepest {
                self.depth = self.rng.u32(0..=deepest as u32) as usize;
            }
            let Some(mut node) = self.newest.take().or_else(|| self.resume(self.depth)) else {
                self.depth += 1;
                continue;
            };
            self.newest = self.advance(&mut node)?;
            if !node.options.is_spent() {
                self.layers[self.depth].push(node);
            }
            self.depth += usize::from(self.newest.is_some());
            return Continue(());
        }
    }

    /// Takes a random position out of a layer, and into `board`.
    fn resume(&mut self, depth: usize) -> Option<Node> {
        let layer = &mut self.layers[depth];
        while !layer.is_empty() {
            let node = layer.swap_remove(self.rng.u32(0..layer.len() as u32) as usize);
            self.board = match node.reached_by {
                Some(_) => unpack(&self.start, &node.key),
                None => self.start.clone(),
            };
            if node.is_vetted || !is_hopeless(&self.board, node.options.barred()) {
                return Some(Node { is_vetted: true, ..node });
            }
        }
        None
    }

    /// Tries the node's pops on `board` until one gives a new position, which replaces `board`.
    fn advance(&mut self, node: &mut Node) -> ControlFlow<Verdict, Option<Node>> {
        while let Some((link, barred)) = node.options.take(&self.board) {
            self.next.clone_from(&self.board);
            self.next.pop(link).expect("the board listed this link");
            pack(&self.next, &barred, &mut self.key);
            if self.seen.contains(&self.key[..]) {
                continue;
            }
            if self.seen.len() as u64 >= self.budget.0 || self.bytes > MAX_BYTES {
                return Break(Verdict::Unknown);
            }
            self.trail.push((link, node.reached_by));
            if self.next.is_cleared() {
                return Break(Verdict::Cleared(self.latest_line()));
            }
            let key: Box<[u8]> = self.key[..].into();
            self.seen.insert(key.clone());
            let options = Options::of(&self.next, barred, &mut self.rng);
            self.bytes += key.len() + options.bytes() + BYTES_PER_ENTRY;
            if !options.is_spent() {
                core::mem::swap(&mut self.board, &mut self.next);
                let reached_by = Some(self.trail.len() - 1);
                return Continue(Some(Node { key, options, reached_by, is_vetted: false }));
            }
        }
        Continue(None)
    }

    /// The pops from the start to the newest position.
    fn latest_line(&self) -> Vec<Link> {
        let steps =
            core::iter::successors(self.trail.last(), |(_, before)| self.trail.get((*before)?));
        let mut pops: Vec<Link> = steps.map(|&(link, _)| link).collect();
        pops.reverse();
        pops
    }
}
