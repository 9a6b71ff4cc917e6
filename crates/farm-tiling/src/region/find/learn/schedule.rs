//! When the search restarts, and what it aims at.
//!
//! Finding a cover and proving that there is none want opposite habits, and nobody knows which is
//! needed. So in a long search they take turns, an *epoch* each, and share what they learn.

/// Conflicts in the shortest run between two restarts.
const RUN: u64 = 10;
/// A search is long after an epoch for each so many pieces. Most covers are found before that.
const PIECES_PER_EPOCH: u64 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Keeps returning to the best attempt, and mends that.
    Cover,
    /// Lays a piece on the latest trouble. That rules out many others, so the lessons are short.
    Proof,
}

impl Aim {
    /// How much more each conflict counts than the one before.
    pub(super) fn growth(self) -> f64 {
        match self {
            Self::Cover => 1.1,
            Self::Proof => 1.15,
        }
    }
}

#[derive(Debug)]
pub(super) struct Schedule {
    restarts: u64,
    /// Conflicts since the latest.
    conflicts: u64,
    /// How often clauses have been forgotten.
    epoch: u64,
    /// The first epoch of a long search.
    long_from: u64,
}

impl Schedule {
    pub(super) fn new(pieces: usize) -> Self {
        Self { restarts: 0, conflicts: 0, epoch: 0, long_from: pieces as u64 / PIECES_PER_EPOCH }
    }

    pub(super) fn is_long(&self) -> bool {
        self.epoch >= self.long_from
    }

    pub(super) fn aim(&self) -> Aim {
        if self.is_long() && self.epoch % 2 == 1 { Aim::Proof } else { Aim::Cover }
    }

    /// How long this run is. For a cover 1, 2, 1, 4, 1, 2, 1, 8, …: each gets an equal share.
    pub(super) fn scale(&self) -> u64 {
        match self.aim() {
            Aim::Cover => 1 << self.restarts.max(1).trailing_zeros(),
            Aim::Proof => 1,
        }
    }

    pub(super) fn note_conflict(&mut self) {
        self.conflicts += 1;
    }

    pub(super) fn is_restart_due(&self) -> bool {
        self.conflicts >= RUN * self.scale()
    }

    pub(super) fn restart(&mut self) {
        self.restarts += 1;
        self.conflicts = 0;
    }

    /// Starts the next epoch, and says whether to probe in it. That is ever rarer.
    pub(super) fn next_epoch(&mut self) -> bool {
        self.epoch += 1;
        self.epoch.is_power_of_two()
    }
}
