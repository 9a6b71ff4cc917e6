//! The traceback of the dynamic programme: from the end of a sweep back to the pieces.
//!
//! Tables are at hand only between stretches, as [checkpoints]. But few frontiers can lead to a given
//! one within a stretch, and they all lie in one column. So their tallies are worked out on demand,
//! from that column.

mod checkpoints;

use alloc::vec::Vec;
use core::ops::Range;
use core::slice;

use self::checkpoints::Checkpoints;
use super::transition::Transition;
use super::{Sweep, Tally};
use crate::region::board::{Spot, Way};
use crate::region::budget::{Budget, OutOfSteps};

/// About what it costs to go back over a cell, where its table is at hand.
const STEPS_PER_CELL: u64 = 32;

/// For tallies of at most one word.
#[derive(Clone, Debug)]
pub(crate) struct Traceback<T> {
    pub(crate) sweep: Sweep,
    pub(crate) tables: Checkpoints<T>,
}

/// One way to get past a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Predecessor<T> {
    pub(crate) rank: usize,
    /// The frontier before the cell.
    pub(crate) frontier: u64,
    /// The tally of that frontier.
    pub(crate) tally: T,
    /// The piece that is laid on the cell, unless an earlier one covers it.
    pub(crate) piece: Option<(Spot, Way)>,
}

impl<T: Tally> Traceback<T> {
    /// Its `tables` must be advanced to the end before it can go back.
    pub(crate) fn new(sweep: Sweep, memory: usize) -> Self {
        Self { tables: Checkpoints::new(&sweep, memory), sweep }
    }

    /// Appends to `found` the ways past the cell of `rank` that leave the frontier `after`, in the
    /// order in which the sweep added them up. Each can be reached from the start.
    pub(crate) fn predecessors(
        &mut self,
        rank: usize,
        after: u64,
        budget: &mut Budget,
        found: &mut Vec<Predecessor<T>>,
    ) -> Result<(), OutOfSteps> {
        let Self { sweep, tables } = self;
        let table = tables.before(rank, sweep, budget)?;
        budget.spend(STEPS_PER_CELL)?;
        let column = table.column(after);
        found.extend(Transition::all_at(sweep, rank).filter_map(|transition| {
            let frontier = transition.undo(after)?;
            let tally = tally_after(sweep, &column, table.rank()..rank, frontier)?;
            let piece = transition.way.map(|way| (sweep.spots[rank], way));
            Some(Predecessor { rank, frontier, tally, piece })
        }));
        Ok(())
    }
}

/// The tally of `frontier` after the cells of `ranks`, from the `column` before them, or `None` if
/// it cannot occur.
fn tally_after<T: Tally>(
    sweep: &Sweep,
    column: &impl Fn(u64) -> Option<T>,
    mut ranks: Range<usize>,
    frontier: u64,
) -> Option<T> {
    let Some(last) = ranks.next_back() else { return column(frontier) };
    let earlier = Transition::all_at(sweep, last).filter_map(|it| it.undo(frontier));
    let terms = earlier.filter_map(|before| tally_after(sweep, column, ranks.clone(), before));
    terms.reduce(|mut sum, term| {
        T::add(slice::from_mut(&mut sum), &[term]);
        sum
    })
}
