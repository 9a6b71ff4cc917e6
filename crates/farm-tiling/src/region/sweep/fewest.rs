//! The sweep that may skip cells, and keeps for each frontier the fewest skips that reach it.

use alloc::vec::Vec;

use super::Sweep;
use super::limits::{Limit, Limits};
use super::measure::Measure;
use super::trail::Trail;
use crate::region::board::{Spot, Way};

/// The pieces of a cover that leaves the fewest cells uncovered, of those that have left at most
/// `allowed[rank]` once the cell of each rank is done. `None` if there is no such cover.
pub(crate) fn fewest_uncovered(
    sweep: &Sweep,
    allowed: &[u32],
    limits: &mut Limits,
) -> Result<Option<Vec<(Spot, Way)>>, Limit> {
    let measure = FewestSkips { allowed };
    let Some(mut trail) = Trail::new(sweep, &measure, limits)? else { return Ok(None) };
    limits.steps = limits.steps.checked_sub(trail.steps_back()).ok_or(Limit::Steps)?;
    Ok(trail.go_back(sweep, &measure, |skips| (0..skips.len()).min_by_key(|&index| skips[index])))
}

struct FewestSkips<'a> {
    allowed: &'a [u32],
}

impl Measure for FewestSkips<'_> {
    type Word = u32;

    const START: u32 = 0;
    const SKIPS: bool = true;

    fn join(sums: &mut [u32], terms: &[u32]) {
        sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = term.min(*sum));
    }

    fn skipping(skips: u32) -> u32 {
        skips + 1
    }

    fn is_hopeless(&self, rank: usize, skips: u32) -> bool {
        skips > self.allowed[rank]
    }
}
