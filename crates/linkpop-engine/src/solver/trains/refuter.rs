//! Tests [`Pairings`] with the easy game, beside the search by pops.

use alloc::vec::Vec;

use fearless_simd::dispatch;

use super::easy_game::EasyGame;
use super::pairings::Pairings;
use super::pairs::{Pair, Pairs, select};
use super::set;
use super::yard::Yard;
use crate::grid::simd_level;

/// Most searches are over before the time of this many tests, so the first one waits for that long.
const DELAY: u32 = 100;
/// Where blocks move, a test takes about as long as so many steps of the search.
const STEPS_PER_TEST: u32 = 16;

#[derive(Clone)]
pub(super) struct Refuter {
    start: Vec<u32>,
    from_start: EasyGame,
    pairings: Pairings,
    allowed: Vec<Pair>,
    steps_per_test: u32,
    wait: u32,
}

impl Refuter {
    pub(super) fn new(yard: &Yard, pairs: &Pairs, from_start: EasyGame, is_still: bool) -> Self {
        let steps_per_test = if is_still { 1 } else { STEPS_PER_TEST };
        Self {
            start: yard.left().to_vec(),
            from_start,
            pairings: Pairings::new(pairs),
            allowed: Vec::new(),
            steps_per_test,
            wait: DELAY * steps_per_test,
        }
    }

    /// Counts a step of the search, and says whether a test is due.
    pub(super) fn is_due(&mut self) -> bool {
        self.wait = self.wait.checked_sub(1).unwrap_or(self.steps_per_test - 1);
        self.wait == 0 && self.pairings.has_question()
    }

    /// Makes one test in the yard, and says whether it completes the proof.
    pub(super) fn test(&mut self, yard: &mut Yard, pairs: &Pairs) -> bool {
        dispatch!(simd_level(), _simd => {
            yard.restore(&self.start);
            select(&pairs.all, &mut self.allowed, |pair| self.pairings.allows(pair));
            self.from_start.play_out(yard, &mut self.allowed);
        });
        self.pairings.answer(set::len(yard.left()) == 0)
    }
}
