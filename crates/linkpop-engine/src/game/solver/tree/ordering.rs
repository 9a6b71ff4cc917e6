//! Move ordering: by merit, by chance, and by a count-based bonus for novelty.
//!
//! A hard deal has a bottleneck: thousands of positions offer the same few pops, and the way out begins
//! with one that hardly any offers. So the rarer a pop has been, the sooner it is tried.

use alloc::vec::Vec;

use fastrand::Rng;

use crate::game::solver::position::{Candidate, Pop};

/// Pops whose codes differ by a multiple of this prime share a counter.
const COUNTERS: usize = 1021;
/// The merit that a pop loses each time its count doubles.
const RARITY: i32 = 40;
/// The most merit that chance adds.
const NOISE: i32 = 100;

#[derive(Clone)]
pub(super) struct MoveOrdering {
    /// How often each pop has been offered.
    offers: Vec<u32>,
}

impl MoveOrdering {
    pub(super) fn new() -> Self {
        Self { offers: alloc::vec![0; COUNTERS] }
    }

    /// The most promising first.
    pub(super) fn rank(
        &mut self,
        candidates: &mut [Candidate],
        rng: &mut Rng,
    ) -> impl Iterator<Item = Pop> {
        for (merit, pop) in candidates.iter_mut() {
            let offers = &mut self.offers[pop.0 as usize % COUNTERS];
            *offers = offers.saturating_add(1);
            *merit += rng.i32(0..NOISE) - RARITY * offers.ilog2() as i32;
        }
        candidates.sort_unstable();
        candidates.iter().rev().map(|&(_, pop)| pop)
    }
}
