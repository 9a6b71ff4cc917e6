//! Tests [`Pairings`] with the easy game, beside the search by pops.
//!
//! It is for boards where nothing moves. Elsewhere the easy game is too easy, and hardly ever fails.

use alloc::vec::Vec;

use fearless_simd::dispatch;

use super::easy_game::EasyGame;
use super::pairings::Pairings;
use super::pairs::{Pair, Pairs, select};
use super::set;
use super::yard::Yard;
use crate::grid::simd_level;

/// Most searches are over before this many steps, so the first test waits for that long.
const DELAY: u32 = 100;

#[derive(Clone)]
pub(super) struct Refuter {
    start: Vec<u32>,
    from_start: EasyGame,
    pairings: Pairings,
    allowed: Vec<Pair>,
    wait: u32,
}

impl Refuter {
    pub(super) fn new(yard: &Yard, pairs: &Pairs, from_start: EasyGame) -> Self {
        Self {
            start: yard.left().to_vec(),
            from_start,
            pairings: Pairings::new(pairs),
            allowed: Vec::new(),
            wait: DELAY,
        }
    }

    /// Counts a step of the search, and says whether a test is due.
    pub(super) fn is_due(&mut self) -> bool {
        self.wait = self.wait.saturating_sub(1);
        self.wait == 0 && self.pairings.has_question()
    }

    /// Makes one test in the yard, and says whether it completes the proof.
    pub(super) fn test(&mut self, yard: &mut Yard, pairs: &Pairs) -> bool {
        dispatch!(simd_level(), simd => {
            yard.restore(&self.start);
            select(&pairs.all, &mut self.allowed, |pair| self.pairings.allows(pair));
            self.from_start.play_out(simd, yard, &mut self.allowed);
        });
        self.pairings.answer(set::is_empty(yard.left()))
    }
}
