//! When the search restarts.

/// A larger cover takes longer to mend. So the shortest run between two restarts has a conflict
/// for each so many pieces, within these bounds.
const PIECES_PER_CONFLICT: u64 = 150;
const SHORTEST_RUN: [u64; 2] = [10, 40];

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    pieces: u64,
    restarts: u64,
    pub(super) conflicts: u64,
    /// Those before the latest restart.
    earlier: u64,
}

impl Schedule {
    pub(super) fn new(pieces: usize) -> Self {
        Self { pieces: pieces as u64, restarts: 0, conflicts: 0, earlier: 0 }
    }

    /// How long this run is: 1, 2, 1, 4, 1, 2, 1, 8, …, so every length gets an equal share.
    pub(super) fn scale(&self) -> u64 {
        1 << self.restarts.max(1).trailing_zeros()
    }

    pub(super) fn note_conflict(&mut self) {
        self.conflicts += 1;
    }

    pub(super) fn is_restart_due(&self) -> bool {
        let [least, most] = SHORTEST_RUN;
        let shortest = (self.pieces / PIECES_PER_CONFLICT).clamp(least, most);
        self.conflicts - self.earlier >= shortest * self.scale()
    }

    pub(super) fn restart(&mut self) {
        self.restarts += 1;
        self.earlier = self.conflicts;
    }
}
