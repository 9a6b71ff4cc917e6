//! Proves early that a count will pass its limits, which it could take half a minute to reach.
//!
//! A dry run is the same sweep without the numbers, so it gets far ahead of a count that is wide or
//! long. It meets the very frontiers that the count will, and the count's numbers never get shorter.
//! So it gives lower bounds on the steps and bytes to come, and refuses no count that fits.

use crate::region::budget::Budget;
use crate::region::sweep::{Limit, Sweep, Table, Threads, WORDS_PER_STEP, usable};

/// The steps that it may take for each of the count's. They are not charged to the budget.
const SHARE: u64 = 2;

pub(super) struct DryRun(Table<()>);

impl DryRun {
    pub(super) fn new(sweep: &Sweep) -> Self {
        Self(Table::new(sweep))
    }

    /// Goes further, and fails if `count` cannot end within the steps that are `left` and `memory`.
    pub(super) fn check(
        &mut self,
        sweep: &Sweep,
        count: &Table<u64>,
        left: u64,
        memory: usize,
    ) -> Result<(), Limit> {
        let Self(ahead) = self;
        let mut budget = Budget::new(count.steps.saturating_mul(SHARE) - ahead.steps);
        // It takes none of the bytes that the count may fill.
        let bytes = (memory - usable(memory)) / 2;
        loop {
            let additions = ahead.additions.saturating_sub(count.additions);
            if additions.saturating_mul(count.words() as u64) / WORDS_PER_STEP as u64 > left {
                return Err(Limit::Steps);
            }
            if ahead.is_finished() || ahead.cross(sweep, Threads::One, &mut budget, bytes).is_err()
            {
                return Ok(());
            }
            let needed = ahead.fewest_bytes(count.words());
            if ahead.rank() > count.rank() && needed > usable(memory) as u64 {
                return Err(Limit::Memory);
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

    fn sweep(rows: u32, cols: u32, pieces: Pieces) -> Sweep {
        let board = Board::new(&Region::rectangle(rows, cols).unwrap(), pieces);
        Planner::new(&board).best(&Vec::from_iter(board.spots())).unwrap()
    }

    /// Counts with a check after every stretch. Gives the steps taken, and the limit that it met.
    fn count(sweep: &Sweep, steps: u64, memory: usize) -> (u64, Option<Limit>) {
        let (mut table, mut dry_run) = (Table::new(sweep), DryRun::new(sweep));
        while !table.is_finished() {
            table.cross(sweep, Threads::One, &mut Budget::unlimited(), usize::MAX).unwrap();
            if let Err(limit) = dry_run.check(sweep, &table, steps - table.steps, memory) {
                return (table.steps, Some(limit));
            }
        }
        (table.steps, None)
    }

    #[test]
    fn a_count_that_just_fits_is_not_refused() {
        for sweep in [sweep(3, 3000, Pieces::All), sweep(15, 30, Pieces::L)] {
            let (mut table, mut peak) = (Table::<u64>::new(&sweep), 0);
            while !table.is_finished() {
                let held = table.cross(&sweep, Threads::One, &mut Budget::unlimited(), usize::MAX);
                peak = peak.max(held.unwrap());
            }
            assert_eq!(count(&sweep, table.steps, usize::MAX), (table.steps, None));
            assert_eq!(count(&sweep, u64::MAX, peak + peak / 7), (table.steps, None));
        }
    }

    #[test]
    fn a_count_far_beyond_a_limit_is_refused_early() {
        let (taken, limit) = count(&sweep(3, 30_000, Pieces::All), 10_000_000, usize::MAX);
        assert!(limit == Some(Limit::Steps) && taken < 2_000_000, "{taken}");
        let (taken, limit) = count(&sweep(30, 30, Pieces::All), u64::MAX, 256 << 20);
        assert!(limit == Some(Limit::Memory) && taken < 5_000_000, "{taken}");
    }
}
