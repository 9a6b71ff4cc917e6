//! The positions that are the same number of pops from the start.

use alloc::vec::Vec;

use crate::game::solver::interner::{Interner, Number};
use crate::game::solver::position::{Pop, Position};

/// What a position takes besides its key and its pops: its origin, its node and its slot in the table.
const BYTES_PER_POSITION: usize = 32;

/// A position with pops still to try.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) number: Number,
    /// Where its pops begin in the layer's list.
    first: u32,
    count: u16,
    pub(super) tried: u16,
    /// The batch of pops to list after these, if there is one.
    pub(super) next_batch: Option<u16>,
}

impl Node {
    pub(super) fn is_spent(self) -> bool {
        self.tried == self.count
    }
}

#[derive(Clone)]
pub(super) struct Layer {
    /// The transposition table.
    pub(super) keys: Interner<u32>,
    /// For each position, the one in the layer above that led to it, and the pop.
    pub(super) origins: Vec<(Number, Pop)>,
    /// The pops of all nodes, end to end.
    pops: Vec<Pop>,
    pub(super) open: Vec<Node>,
}

impl Layer {
    pub(super) fn new(key: &[u32]) -> Self {
        let keys = Interner::new(key.len());
        Self { keys, origins: Vec::new(), pops: Vec::new(), open: Vec::new() }
    }

    /// The memory of a position with this key and so many pops.
    pub(super) fn bytes_for(key: &[u32], pops: usize) -> usize {
        BYTES_PER_POSITION + size_of_val(key) + pops * size_of::<Pop>()
    }

    /// A node that will try these pops, in this order.
    pub(super) fn node(&mut self, number: Number, pops: impl Iterator<Item = Pop>) -> Node {
        let first = self.pops.len();
        self.pops.extend(pops);
        let count = (self.pops.len() - first) as u16;
        Node { number, first: first as u32, count, tried: 0, next_batch: None }
    }

    /// Peeks at the node's pops until one leads to a position that is new to the layer `below`.
    pub(super) fn next_child(
        &self,
        node: &mut Node,
        position: &mut impl Position,
        below: &mut Self,
    ) -> Option<Number> {
        while !node.is_spent() {
            let pop = self.pops[node.first as usize + usize::from(node.tried)];
            let key = position.peek(pop);
            node.tried += 1;
            if let Ok(child) = below.keys.add(key) {
                below.origins.push((node.number, pop));
                return Some(child);
            }
        }
        None
    }
}
