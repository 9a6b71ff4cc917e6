//! Positions in which the blocks form trains that never meet, as in Shisen-sho and every Onet mode.
//!
//! A *train* is a line of adjacent blocks with one heading, whose front block can never move. A block that
//! stays is a train of one. A train only ever closes up over its own cells, so the order of the pops so far
//! makes no difference, and the key is just the set of blocks left.
//!
//! `relaxation` refutes some starts at once, `stuck_core` leaves out pops, and `merit` ranks the rest.

mod bitset;
mod layout;
mod merit;
mod pairs;
mod relaxation;
mod route;
mod stuck_core;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use self::layout::Layout;
use self::merit::merit;
use self::pairs::{Pair, Pairs, select};
use self::relaxation::Relaxation;
use self::stuck_core::{StuckCore, is_independent};
use super::budget::Work;
use super::position::{Candidate, Listed, Pop, Position};
use crate::grid::simd_level;
use crate::{Board, Cell};

#[derive(Clone)]
pub(super) struct Trains {
    layout: Layout,
    pairs: Pairs,
    relaxation: Relaxation,
    core: StuckCore,
    key: Vec<u32>,
    next_key: Vec<u32>,
    /// Room for the pairs in question.
    chosen: Vec<Pair>,
}

impl Trains {
    /// `None` if the blocks do not form trains, or make too many pairs.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let layout = Layout::new(board)?;
        let pairs = Pairs::new(&layout)?;
        let key = layout.left().to_vec();
        Some(Self {
            relaxation: Relaxation::new(&layout, pairs.all.len()),
            core: StuckCore::new(&layout),
            layout,
            pairs,
            next_key: key.clone(),
            key,
            chosen: Vec::new(),
        })
    }

    #[inline(always)]
    fn list_pops(&mut self, simd: impl Simd, pops: &mut Vec<Candidate>) -> Listed {
        let Self { layout, pairs, chosen, .. } = self;
        let of_core = self.core.visit(layout);
        let in_question = of_core.unwrap_or(&pairs.all);
        layout.work += Work::PAIR * in_question.len();
        select(in_question, chosen, |pair| {
            let [a, b] = pair.ids();
            layout.has(a) & layout.has(b)
        });
        for pair in chosen.iter() {
            let [a, b] = pair.ids();
            if layout.are_linked(simd, layout.reach(a), layout.reach(b)) {
                pops.push((merit(layout, pairs, pair.pop), pair.pop));
            }
        }
        if of_core.is_some() {
            for index in 0..pops.len() {
                if is_independent(layout, pairs.ids(pops[index].1), chosen) {
                    pops.swap(0, index);
                    pops.truncate(1);
                    return Listed::Guess;
                }
            }
        }
        Listed::Enough
    }
}

// Even where there are no vectors, `dispatch!` brings the instructions that count bits.
impl Position for Trains {
    fn key(&self) -> &[u32] {
        &self.key
    }

    fn restore(&mut self, key: &[u32], _depth: usize) {
        self.key.copy_from_slice(key);
        dispatch!(simd_level(), _simd => self.layout.restore(key));
    }

    fn list(&mut self, _batch: usize, pops: &mut Vec<Candidate>) -> Listed {
        dispatch!(simd_level(), simd => self.list_pops(simd, pops))
    }

    #[inline]
    fn peek(&mut self, pop: Pop) -> &[u32] {
        self.next_key.copy_from_slice(&self.key);
        self.pairs.ids(pop).into_iter().for_each(|id| bitset::toggle(&mut self.next_key, id));
        &self.next_key
    }

    fn enter(&mut self) {
        mem::swap(&mut self.key, &mut self.next_key);
        dispatch!(simd_level(), _simd => self.layout.restore(&self.key));
    }

    fn cells(&self, key: &[u32], pop: Pop) -> (Cell, Cell) {
        self.pairs.ids(pop).map(|id| self.layout.spot_among(key, id).cell()).into()
    }

    fn take_work(&mut self) -> Work {
        mem::take(&mut self.layout.work)
    }

    fn is_lost(&mut self) -> bool {
        let Self { layout, relaxation, pairs, .. } = self;
        dispatch!(simd_level(), simd => relaxation.play_out(simd, layout, pairs.all.clone()));
        let is_lost = layout.left().iter().any(|&word| word != 0);
        layout.restore(&self.key);
        is_lost
    }

    fn review(&mut self, last_chance: bool) -> bool {
        let is_outdated = self.core.is_outdated(last_chance);
        if is_outdated {
            let Self { core, relaxation, layout, pairs, .. } = self;
            dispatch!(simd_level(), simd => core.update(simd, relaxation, layout, &pairs.all));
            self.layout.restore(&self.key);
        }
        is_outdated
    }
}
