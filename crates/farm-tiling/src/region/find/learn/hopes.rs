//! What to guess about a piece: what held of it on the longest trail, or else the last time.
//!
//! So the search keeps returning to its best attempt, and mends that. A piece that has never had a
//! value is guessed to be unused, which says little and leaves the rules to lay the pieces.

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};

/// By how many literals a trail may fall further short of the longest after each restart, and still
/// take its place. Without that, the search would cling to an attempt that cannot be mended.
const FADING: usize = 20;
/// A large problem has trouble in many places, so there it is a literal for each so many pieces.
const PIECES_PER_FADED: usize = 500;

#[derive(Clone, Debug)]
pub(super) struct Hopes {
    /// By piece: whether it was used when it last had a value.
    latest: Vec<bool>,
    best: Vec<Option<bool>>,
    best_len: usize,
}

impl Hopes {
    pub(super) fn new(pieces: usize) -> Self {
        Self { latest: vec![false; pieces], best: vec![None; pieces], best_len: 0 }
    }

    pub(super) fn guess(&self, piece: Piece) -> Literal {
        let used = self.best[piece].unwrap_or(self.latest[piece]);
        if used { Literal::used(piece) } else { !Literal::used(piece) }
    }

    pub(super) fn note(&mut self, literal: Literal) {
        self.latest[literal.piece()] = literal.is_used();
    }

    /// Keeps `trail`, which has no conflict, if it is the longest. Returns the steps that it took.
    pub(super) fn keep_if_longest(&mut self, trail: &[Literal]) -> u64 {
        if trail.len() <= self.best_len {
            return 0;
        }
        self.best_len = trail.len();
        for literal in trail {
            self.best[literal.piece()] = Some(literal.is_used());
        }
        trail.len() as u64 / 16
    }

    pub(super) fn fade(&mut self) {
        let fading = FADING.max(self.best.len() / PIECES_PER_FADED);
        self.best_len = self.best_len.saturating_sub(fading);
    }
}
