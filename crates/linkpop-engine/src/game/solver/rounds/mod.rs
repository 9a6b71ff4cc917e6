//! Any position at all, on a whole [`Board`].
//!
//! Where blocks cross each other's way, the order of two pops can decide who gets a cell. So every pop is
//! played in full, and the key is the board.

mod frozen;
mod patches;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::dispatch;

use self::patches::Patches;
use super::position::{Candidate, Listed, Pop, Position};
use crate::grid::simd_level;
use crate::grid::spot::{AREA, Spot};
use crate::{Board, Cell, Link};

/// A large board with few symbols has tens of thousands of links, and needs only one.
const BATCH: usize = 64;
/// The merit of each segment, as a long link is the likeliest to be lost.
const SEGMENT: i32 = 30;

#[derive(Clone)]
pub(super) struct Rounds {
    start_is_at_rest: bool,
    patches: Patches,
    board: Board,
    key: Vec<u32>,
    next: Board,
    next_key: Vec<u32>,
}

impl Rounds {
    pub(super) fn new(board: &Board) -> Self {
        let mut patches = Patches::new(board.size());
        let mut key = Vec::new();
        patches.pack(board, &[], &mut key);
        Self {
            start_is_at_rest: board.at_rest,
            patches,
            board: board.clone(),
            key,
            next: board.clone(),
            next_key: Vec::new(),
        }
    }
}

fn spots(pop: Pop) -> [Spot; 2] {
    [pop.0 / AREA as u32, pop.0].map(Spot::from_index)
}

impl Position for Rounds {
    fn key(&self) -> &[u32] {
        &self.key
    }

    fn restore(&mut self, key: &[u32], depth: usize) {
        self.patches.unpack(key, &mut self.board);
        self.board.at_rest = depth > 0 || self.start_is_at_rest;
        self.key.copy_from_slice(key);
    }

    fn list(&mut self, batch: usize, pops: &mut Vec<Candidate>) -> Listed {
        for link in self.board.links().skip(batch * BATCH).take(BATCH) {
            let [a, b] = link.spots().map(Spot::index);
            pops.push((SEGMENT * link.segments() as i32, Pop((a * AREA + b) as u32)));
        }
        if pops.len() == BATCH { Listed::Batch } else { Listed::Enough }
    }

    fn peek(&mut self, pop: Pop, _tried: &[Pop]) -> &[u32] {
        let [a, b] = spots(pop);
        self.next.clone_from(&self.board);
        // Only the ends of the link are read.
        dispatch!(simd_level(), simd => self.next.remove_and_settle(simd, Link::straight(a, b)));
        self.next_key.clear();
        self.patches.pack(&self.next, &self.key, &mut self.next_key);
        &self.next_key
    }

    fn enter(&mut self) {
        mem::swap(&mut self.board, &mut self.next);
        mem::swap(&mut self.key, &mut self.next_key);
    }

    fn cells(&self, pop: Pop) -> (Cell, Cell) {
        spots(pop).map(Spot::cell).into()
    }

    fn is_dead_end(&mut self, _tried: &[Pop]) -> bool {
        frozen::has_any(&self.board)
    }

    fn bytes(&self) -> usize {
        self.patches.bytes()
    }
}
