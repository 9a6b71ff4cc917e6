//! Positions in which the blocks form trains that never meet, as in Shisen-sho and every Onet mode.
//!
//! The order of the pops so far then makes no difference, so the key is just the set of blocks left.
//! Where nothing moves, the set of barred pairs follows it.

mod barring;
mod choice;
mod easy_game;
mod pairings;
mod pairs;
mod refuter;
mod set;
mod stuck_core;
mod yard;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{Simd, dispatch};

use self::barring::is_barred;
use self::easy_game::EasyGame;
use self::pairs::{Pair, Pairs, select};
use self::refuter::Refuter;
use self::stuck_core::{Core, is_harmless};
use self::yard::Yard;
use super::position::{Candidate, Listed, Pop, Position};
use crate::board::Traffic;
use crate::grid::simd_level;
use crate::{Board, Cell};

#[derive(Clone)]
pub(super) struct Trains {
    yard: Yard,
    pairs: Pairs,
    core: Core,
    refuter: Option<Refuter>,
    easy_game: EasyGame,
    key: Vec<u32>,
    next_key: Vec<u32>,
    /// Room for the pairs in question.
    chosen: Vec<Pair>,
}

impl Trains {
    /// `None` if the blocks do not form trains, or make too many pairs.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let yard = Yard::new(board)?;
        let pairs = Pairs::new(&yard)?;
        let easy_game = EasyGame::new(&yard, pairs.all.len());
        let core = Core::new(&yard, easy_game.clone());
        let is_still = board.traffic == Traffic::Still;
        let refuter = is_still.then(|| Refuter::new(&yard, &pairs, easy_game.clone()));
        let barrable = if is_still { pairs.all.len() } else { 0 };
        let key = [yard.left(), &set::empty(barrable)].concat();
        Some(Self {
            yard,
            pairs,
            core,
            refuter,
            easy_game,
            next_key: key.clone(),
            key,
            chosen: Vec::new(),
        })
    }

    /// Makes `next_key` the key with the `tried` pairs barred.
    #[inline(always)]
    fn bar(&mut self, tried: &[Pop]) {
        self.next_key.copy_from_slice(&self.key);
        barring::bar(&self.yard, &self.pairs, &mut self.next_key, tried);
    }

    #[inline(always)]
    fn list_pops(&mut self, simd: impl Simd, pops: &mut Vec<Candidate>) -> Listed {
        let Self { yard, pairs, chosen, .. } = self;
        let of_core = self.core.visit(yard);
        select(of_core.unwrap_or(&pairs.all), chosen, |pair| is_left(yard, pair));
        for pair in chosen.iter() {
            let [a, b] = pair.ids();
            if yard.are_linked(simd, yard.reach(a), yard.reach(b)) {
                pops.push((0, pair.pop));
            }
        }
        let mut legal = pops.iter().map(|&(_, pop)| pop);
        let safe = legal.clone().find(|&pop| choice::is_safe(yard, pairs, pop, pops));
        let guess = match (safe, of_core) {
            (None, Some(_)) => legal.find(|&pop| is_harmless(yard, pairs.ids(pop), chosen)),
            _ => None,
        };
        if let Some(only) = safe.or(guess) {
            pops.retain(|&(_, pop)| pop == only);
        }
        pops.retain(|&(_, pop)| !is_barred(yard, &self.key, pop));
        for (merit, pop) in pops {
            *merit = choice::merit(yard, pairs, *pop);
        }
        if guess.is_some() { Listed::Guess } else { Listed::Enough }
    }
}

#[inline(always)]
fn is_left(yard: &Yard, pair: Pair) -> bool {
    let [a, b] = pair.ids();
    yard.has(a) & yard.has(b)
}

// Even where there are no vectors, `dispatch!` brings the instructions that count bits.
impl Position for Trains {
    fn key(&self) -> &[u32] {
        &self.key
    }

    fn restore(&mut self, key: &[u32], _depth: usize) {
        self.key.copy_from_slice(key);
        dispatch!(simd_level(), _simd => self.yard.restore(key));
    }

    fn list(&mut self, _batch: usize, pops: &mut Vec<Candidate>) -> Listed {
        dispatch!(simd_level(), simd => self.list_pops(simd, pops))
    }

    #[inline]
    fn peek(&mut self, pop: Pop, tried: &[Pop]) -> &[u32] {
        self.bar(tried);
        let ids = self.pairs.ids(pop);
        ids.into_iter().for_each(|id| set::remove(&mut self.next_key, id));
        barring::forget(&self.yard, &self.pairs, &mut self.next_key, ids);
        &self.next_key
    }

    fn enter(&mut self) {
        mem::swap(&mut self.key, &mut self.next_key);
        dispatch!(simd_level(), _simd => self.yard.restore(&self.key));
    }

    fn cells(&self, pop: Pop) -> (Cell, Cell) {
        self.pairs.ids(pop).map(|id| self.yard.spot(id).cell()).into()
    }

    fn is_dead_end(&mut self, tried: &[Pop]) -> bool {
        self.bar(tried);
        let Self { yard, chosen, next_key, .. } = self;
        dispatch!(simd_level(), simd => {
            let is_allowed = |pair| is_left(yard, pair) & !is_barred(yard, next_key, pair.pop);
            select(&self.pairs.all, chosen, is_allowed);
            self.easy_game.begin(yard);
            self.easy_game.play_out(simd, yard, chosen);
            let is_stuck = !set::is_empty(yard.left());
            if is_stuck {
                // The games that are cut off here might have got this far into the core.
                self.core.visit(yard);
            }
            yard.restore(&self.key);
            is_stuck
        })
    }

    fn refute(&mut self) -> Option<bool> {
        let refuter = self.refuter.as_mut()?;
        if !refuter.is_due() {
            return None;
        }
        let is_refuted = refuter.test(&mut self.yard, &self.pairs);
        dispatch!(simd_level(), _simd => self.yard.restore(&self.key));
        Some(is_refuted)
    }

    fn review(&mut self, last_chance: bool) -> bool {
        let is_outdated = self.core.is_outdated(last_chance);
        if is_outdated {
            dispatch!(simd_level(), simd => self.core.update(simd, &mut self.yard, &self.pairs.all));
            self.yard.restore(&self.key);
        }
        is_outdated
    }
}

#[cfg(test)]
mod tests;
