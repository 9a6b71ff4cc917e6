//! The sweep that may skip cells, and keeps for each frontier the fewest skips that reach it.

use alloc::vec::Vec;

use super::Sweep;
use super::limits::{Limit, Limits};
use super::measure::Measure;
use super::trail::Trail;
use crate::region::board::{Spot, Way};

/// The pieces of a cover that leaves the fewest cells uncovered, of those that never look hopeless.
/// `is_hopeless` is given a rank, the frontier just after it, and the skips so far.
pub(crate) fn fewest_uncovered(
    sweep: &Sweep,
    is_hopeless: impl Fn(usize, u64, u32) -> bool + Sync,
    limits: &mut Limits,
) -> Result<Option<Vec<(Spot, Way)>>, Limit> {
    let measure = FewestSkips { is_hopeless };
    let Some(mut trail) = Trail::new(sweep, &measure, limits)? else { return Ok(None) };
    limits.steps = limits.steps.checked_sub(trail.steps_back()).ok_or(Limit::Steps)?;
    Ok(trail.go_back(sweep, &measure, |skips| (0..skips.len()).min_by_key(|&index| skips[index])))
}

struct FewestSkips<F> {
    is_hopeless: F,
}

impl<F: Fn(usize, u64, u32) -> bool + Sync> Measure for FewestSkips<F> {
    type Word = u32;

    const START: u32 = 0;
    const SKIPS: bool = true;

    fn join(sums: &mut [u32], terms: &[u32]) {
        sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = term.min(*sum));
    }

    fn skipping(skips: u32) -> u32 {
        skips + 1
    }

    fn is_hopeless(&self, rank: usize, frontier: u64, skips: u32) -> bool {
        (self.is_hopeless)(rank, frontier, skips)
    }
}
