//! When the search restarts: after runs of conflicts whose lengths are like Luby's sequence.

/// Conflicts in the shortest run between two restarts.
const RUN: u64 = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Restarts {
    restarts: u64,
    pub(super) conflicts: u64,
    /// Those before the latest restart.
    earlier: u64,
}

impl Restarts {
    /// How long this run is: 1, 2, 1, 4, 1, 2, 1, 8, …, so every length gets an equal share.
    pub(super) fn scale(&self) -> u64 {
        1 << self.restarts.max(1).trailing_zeros()
    }

    pub(super) fn is_due(&self) -> bool {
        self.conflicts - self.earlier >= RUN * self.scale()
    }

    pub(super) fn begin_run(&mut self) {
        self.restarts += 1;
        self.earlier = self.conflicts;
    }
}
