//! Guesses at the steps that the rest of a sweep will take. Holes further on can make a guess far
//! too high.

use core::mem;

use super::{Sweep, Table, Tally};

#[derive(Debug)]
pub(crate) struct Extrapolation {
    /// The rank and steps of the table at the previous call.
    previous: (usize, u64),
    /// The steps at which the next guess is due. A guess takes a pass over the later cells.
    due: u64,
}

impl Extrapolation {
    /// It makes no guess in the first `trial` steps.
    pub(crate) fn after(trial: u64) -> Self {
        Self { previous: (0, 0), due: trial }
    }

    /// To be called after each stretch. Says whether the rest of the part takes more steps than are
    /// `left`, if each cell with as wide a frontier costs as much, and the others nothing.
    pub(crate) fn looks_too_long<T: Tally>(
        &mut self,
        sweep: &Sweep,
        table: &Table<T>,
        left: u64,
    ) -> bool {
        let end = table.rank();
        let (start, steps_before) = mem::replace(&mut self.previous, (end, table.steps));
        if table.steps < self.due || table.is_finished() {
            return false;
        }
        self.due = table.steps + table.steps / 4;
        let steps_per_cell = (table.steps - steps_before) / (end - start) as u64;
        let width = sweep.widths[start..end].iter().fold(0, |widest, &width| width.max(widest));
        // At the last cell of a part, the frontier is that cell alone.
        let rest_of_part = sweep.widths[end..].iter().take_while(|&&later| later > 1);
        let as_wide = rest_of_part.filter(|&&later| later >= width).count();
        steps_per_cell.saturating_mul(as_wide as u64) > left
    }
}
