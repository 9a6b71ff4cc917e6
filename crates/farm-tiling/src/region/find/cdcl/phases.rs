//! Target phases and phase saving, which pick the value of a decision.
//!
//! A piece gets the value that it had on the longest trail without a conflict, or else the last
//! time. So the search keeps returning to its best attempt, and mends that. A piece that has never
//! had a value is left unused, which says little and leaves the rules to lay the pieces.

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};

/// By how many literals a trail may fall further short of the longest after each restart, and still
/// take its place. Without that, the search would cling to an attempt that cannot be mended.
const FADING: usize = 20;
/// A large problem has trouble in many places, so there it is a literal for each so many pieces.
const PIECES_PER_FADED: usize = 500;

#[derive(Clone, Debug)]
pub(super) struct Phases {
    /// By piece: whether it was used when it last had a value.
    saved: Vec<bool>,
    target: Vec<Option<bool>>,
    target_len: usize,
    /// So many literals at the start of the trail are in `target` already.
    copied: usize,
}

impl Phases {
    pub(super) fn new(pieces: usize) -> Self {
        Self { saved: vec![false; pieces], target: vec![None; pieces], target_len: 0, copied: 0 }
    }

    pub(super) fn pick(&self, piece: Piece) -> Literal {
        let used = self.target[piece].unwrap_or(self.saved[piece]);
        if used { Literal::used(piece) } else { !Literal::used(piece) }
    }

    /// Notes that `trail` is about to lose all but its first `kept` literals.
    pub(super) fn save(&mut self, trail: &[Literal], kept: usize) {
        for literal in &trail[kept..] {
            self.saved[literal.piece()] = literal.is_used();
        }
        self.copied = self.copied.min(kept);
    }

    /// Keeps `trail`, which has no conflict, if it is the longest. Returns the steps that it took.
    pub(super) fn keep_if_longest(&mut self, trail: &[Literal]) -> u64 {
        if trail.len() <= self.target_len {
            return 0;
        }
        self.target_len = trail.len();
        let new = &trail[self.copied.min(trail.len())..];
        self.copied = trail.len();
        for literal in new {
            self.target[literal.piece()] = Some(literal.is_used());
        }
        new.len() as u64 / 16
    }

    pub(super) fn fade(&mut self) {
        let fading = FADING.max(self.target.len() / PIECES_PER_FADED);
        self.target_len = self.target_len.saturating_sub(fading);
    }
}
