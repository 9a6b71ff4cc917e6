//! Looks ahead, so that a sweep is refused now rather than when it reaches a limit.

use core::ops::Range;

use super::sheet::{Sheet, WORDS_PER_STEP};
use crate::region::sweep::meter::Limit;
use crate::region::sweep::{Limits, Sweep};

/// A sweep is judged only once it has had this many steps, or the share below of all that it may take.
const TRIAL_STEPS: u64 = 1 << 24;
const TRIAL_SHARE: u64 = 128;

/// Judges the rest of a part by the stretch just crossed. Its guesses are mostly low, as they count
/// only the cells with a frontier at least as wide. But holes can leave a wide frontier few states, so
/// a sweep gets a trial first: a quick one is never refused on a guess.
#[derive(Debug)]
pub(super) struct Pace<'a> {
    sweep: &'a Sweep,
    /// The rank of the next look. It doubles, since a look takes a pass over the later cells.
    due: usize,
    /// The steps that are left of the trial.
    trial: u64,
}

impl<'a> Pace<'a> {
    pub(super) fn new(sweep: &'a Sweep, limits: Limits) -> Self {
        Self { sweep, due: 16, trial: TRIAL_STEPS.min(limits.steps / TRIAL_SHARE) }
    }

    /// Crossing `ranks` took `steps` and left `sheets`.
    pub(super) fn look_ahead<Word: Copy + Default>(
        &mut self,
        ranks: Range<usize>,
        steps: u64,
        sheets: &[Sheet<Word>],
        left: Limits,
    ) -> Result<(), Limit> {
        self.trial = self.trial.saturating_sub(steps);
        if self.trial > 0 || ranks.end < self.due || sheets.is_empty() {
            return Ok(());
        }
        self.due = 2 * ranks.end;
        let words = sheets[0].words as u128;
        let rows: u128 = sheets.iter().map(|sheet| sheet.near.len() as u128).sum();
        let frontiers: u128 = sheets.iter().map(|sheet| sheet.frontiers() as u128).sum();
        // Counts lengthen steadily.
        let words_at = |rank: usize| words.max((words - 1) * rank as u128 / ranks.end as u128);

        let widths = &self.sweep.widths;
        let width = widths[ranks.clone()].iter().max().copied().unwrap_or(0);
        // At the last cell of a part, the frontier is that cell alone.
        let rest_of_part = (ranks.end..widths.len()).take_while(|&rank| widths[rank] > 1);
        let as_wide = rest_of_part.filter(|&rank| widths[rank] >= width);
        let Some(last) = as_wide.clone().last() else { return Ok(()) };

        let work = |words: u128| rows * WORDS_PER_STEP as u128 + frontiers * words;
        let ahead: u128 = as_wide.map(|rank| work(words_at(rank))).sum();
        let behind = work(words) * ranks.len() as u128;
        if ahead * u128::from(steps) / behind > u128::from(left.steps) {
            return Err(Limit::Steps);
        }

        let two_tables = 2 * frontiers * words_at(last) * size_of::<Word>() as u128;
        if two_tables > left.usable_memory() as u128 {
            return Err(Limit::Memory);
        }
        Ok(())
    }
}
