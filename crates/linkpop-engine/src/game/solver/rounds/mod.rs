//! Any position at all, on a whole [`Board`].
//!
//! Where blocks cross each other's way, the order of two pops can decide who gets a cell. So every pop is
//! played in full, with its rounds of movement, and the key is the board.

mod chunks;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::dispatch;

use self::chunks::Chunks;
use super::budget::Work;
use super::position::{Candidate, Listed, Pop, Position};
use crate::grid::simd_level;
use crate::grid::spot::{AREA, Spot};
use crate::{Board, Cell, Link, Symbol};

/// A large board with few symbols has tens of thousands of links, and needs only one.
const BATCH: usize = 64;

#[derive(Clone)]
pub(super) struct Rounds {
    start_is_at_rest: bool,
    chunks: Chunks,
    board: Board,
    key: Vec<u32>,
    next: Board,
    next_key: Vec<u32>,
    /// One in so many pairs of blocks matches.
    pairs_per_match: usize,
    work: Work,
}

impl Rounds {
    pub(super) fn new(board: &Board) -> Self {
        let mut chunks = Chunks::new(board.size());
        let mut key = Vec::new();
        chunks.pack(board, &[], &mut key);
        let mut counts = [0_usize; Symbol::COUNT];
        board.blocks().for_each(|(_, block)| counts[block.symbol.index()] += 1);
        let matches: usize = counts.iter().map(|count| count.pow(2)).sum();
        Self {
            start_is_at_rest: board.at_rest,
            chunks,
            board: board.clone(),
            key,
            next: board.clone(),
            next_key: Vec::new(),
            pairs_per_match: board.blocks_left().pow(2) / matches,
            work: Work::default(),
        }
    }

    /// About what [`Board::links`] does until it has passed `last_row`: each block that is not hemmed in
    /// looks through the rows for later ones with its symbol, and tries them.
    fn work_of_links(&self, last_row: usize) -> Work {
        let grid = &self.board.grid;
        let (mut passed, mut all) = (0, 0);
        dispatch!(simd_level(), simd => for row in grid.live_range() {
            all += grid.linkable(simd, row).count_ones() as usize;
            passed = if row <= last_row { all } else { passed };
        });
        let routes = passed * (all - passed / 2) / self.pairs_per_match;
        Work::BLOCK * (passed * grid.live_range().len() / 2) + Work::ROUTE * routes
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
        self.work += Work::CHUNK * (2 * key.len());
        self.chunks.unpack(key, &mut self.board);
        self.board.at_rest = depth > 0 || self.start_is_at_rest;
        self.key.copy_from_slice(key);
    }

    fn list(&mut self, batch: usize, pops: &mut Vec<Candidate>) -> Listed {
        for link in self.board.links().skip(batch * BATCH).take(BATCH) {
            let [a, b] = link.spots().map(Spot::index);
            pops.push((0, Pop((a * AREA + b) as u32)));
        }
        let (last_row, listed) = match pops.get(BATCH - 1) {
            Some(&(_, last)) => (spots(last)[0].row(), Listed::Batch),
            None => (usize::MAX, Listed::Enough),
        };
        self.work += self.work_of_links(last_row);
        listed
    }

    fn peek(&mut self, pop: Pop) -> &[u32] {
        self.work += Work::POP + Work::CHUNK * self.key.len();
        let [a, b] = spots(pop);
        self.next.clone_from(&self.board);
        // Only the ends of the link are read.
        dispatch!(simd_level(), simd => self.next.remove_and_settle(simd, Link::straight(a, b)));
        self.next_key.clear();
        self.chunks.pack(&self.next, &self.key, &mut self.next_key);
        &self.next_key
    }

    fn enter(&mut self) {
        mem::swap(&mut self.board, &mut self.next);
        mem::swap(&mut self.key, &mut self.next_key);
    }

    fn cells(&self, _key: &[u32], pop: Pop) -> (Cell, Cell) {
        spots(pop).map(Spot::cell).into()
    }

    fn take_work(&mut self) -> Work {
        mem::take(&mut self.work)
    }

    fn bytes(&self) -> usize {
        self.chunks.bytes()
    }
}
