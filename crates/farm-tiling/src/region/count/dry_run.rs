//! Proves early that a count will run out of steps, which could take it half a minute. (Memory needs
//! no such proof: a wide region fills it in a second or two.)
//!
//! A dry run is the same sweep without the numbers, so it gets far ahead of a count whose tables are
//! large or whose numbers are long. It meets the very frontiers that the count will, and the count's
//! numbers never get shorter. So it gives a lower bound on the steps to come, and refuses no count
//! that fits.

use crate::region::budget::Budget;
use crate::region::sweep::{Sweep, Table, Threads, WORDS_PER_STEP, usable};

/// The steps that it may take for each of the count's. They are not charged to the budget.
const SHARE: u64 = 2;

pub(super) struct DryRun {
    table: Table<()>,
    /// What its table may take, which is none of what the count's may.
    bytes: usize,
}

impl DryRun {
    pub(super) fn new(sweep: &Sweep, memory: usize) -> Self {
        Self { table: Table::new(sweep), bytes: (memory - usable(memory)) / 2 }
    }

    /// Goes further, and says whether `count` is now sure to need more steps than are `left`.
    pub(super) fn rules_out(&mut self, sweep: &Sweep, count: &Table<u64>, left: u64) -> bool {
        let Self { table, bytes } = self;
        let mut budget = Budget::new(count.steps.saturating_mul(SHARE) - table.steps);
        loop {
            let additions = table.additions.saturating_sub(count.additions);
            if additions.saturating_mul(count.words() as u64) / WORDS_PER_STEP as u64 > left {
                return true;
            }
            if table.is_finished() || table.cross(sweep, Threads::One, &mut budget, *bytes).is_err()
            {
                return false;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::Pieces;
    use crate::region::Region;
    use crate::region::board::Board;
    use crate::region::sweep::Planner;

    /// Counts with a dry run after every stretch, and gives the steps taken, or else those after
    /// which it was ruled out.
    fn count(rows: u32, cols: u32, pieces: Pieces, steps: u64) -> Result<u64, u64> {
        let board = Board::new(&Region::rectangle(rows, cols).unwrap(), pieces);
        let sweep = Planner::new(&board).best(&Vec::from_iter(board.spots())).unwrap();
        let memory = Region::DEFAULT_MEMORY;
        let (mut table, mut dry_run) = (Table::new(&sweep), DryRun::new(&sweep, memory));
        let mut budget = Budget::new(steps);
        while !table.is_finished() {
            table.cross(&sweep, Threads::One, &mut budget, memory).unwrap();
            if dry_run.rules_out(&sweep, &table, budget.left()) {
                return Err(table.steps);
            }
        }
        Ok(table.steps)
    }

    #[test]
    fn a_count_that_just_fits_is_not_refused() {
        for (rows, cols, pieces) in [(3, 3000, Pieces::All), (15, 30, Pieces::L)] {
            let steps = count(rows, cols, pieces, u64::MAX).unwrap();
            assert_eq!(count(rows, cols, pieces, steps), Ok(steps));
        }
    }

    #[test]
    fn a_count_far_beyond_its_budget_is_refused_early() {
        let taken = count(3, 30_000, Pieces::All, 10_000_000).unwrap_err();
        assert!(taken < 2_000_000, "{taken}");
    }
}
