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
