//! Looks ahead, so that a sweep is refused now rather than when it reaches a limit.

use core::ops::Range;

use super::sheet::{Sheet, WORDS_PER_STEP};
use crate::region::sweep::Sweep;
use crate::region::sweep::limits::{Limit, Limits};

/// Judges the rest of a sweep by the stretch just crossed. Its guesses are low: they count only the
/// cells with a frontier at least as wide.
#[derive(Debug)]
pub(super) struct Pace<'a> {
    sweep: &'a Sweep,
    /// The rank of the next look. It doubles, since a look takes a pass over the later cells.
    due: usize,
}

impl<'a> Pace<'a> {
    pub(super) fn new(sweep: &'a Sweep) -> Self {
        Self { sweep, due: 16 }
    }

    /// Crossing `ranks` took `steps` and left `sheets`.
    pub(super) fn look_ahead<Word: Copy + Default>(
        &mut self,
        ranks: Range<usize>,
        steps: u64,
        sheets: &[Sheet<Word>],
        left: Limits,
    ) -> Result<(), Limit> {
        if ranks.end < self.due || sheets.is_empty() {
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
        let as_wide = (ranks.end..widths.len()).filter(|&rank| widths[rank] >= width);
        let Some(last) = as_wide.clone().next_back() else { return Ok(()) };
        let two_tables = 2 * frontiers * words_at(last) * size_of::<Word>() as u128;
        if two_tables > left.usable_memory() as u128 {
            return Err(Limit::Memory);
        }

        let work = |words: u128| rows * WORDS_PER_STEP as u128 + frontiers * words;
        let ahead: u128 = as_wide.map(|rank| work(words_at(rank))).sum();
        let behind = work(words) * ranks.len() as u128;
        if ahead * u128::from(steps) / behind > u128::from(left.steps) {
            return Err(Limit::Steps);
        }
        Ok(())
    }
}
