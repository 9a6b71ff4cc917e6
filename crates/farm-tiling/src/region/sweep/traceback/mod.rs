//! The traceback of the dynamic programme: from the end of a sweep back to the pieces.
//!
//! Tables are at hand only between stretches, as [checkpoints]. But few frontiers can lead to a given
//! one within a stretch, and they all lie in one column. So their tallies are worked out on demand,
//! from that column.

mod checkpoints;

use alloc::vec::Vec;
use core::slice;

use self::checkpoints::Checkpoints;
use super::table::Column;
use super::transition::Transition;
use super::{Sweep, Table, Tally};
use crate::hash::HashMap;
use crate::region::board::{Spot, Way};
use crate::region::budget::{Budget, OutOfSteps};

/// About what it costs to go back over a cell, where its table is at hand.
const STEPS_PER_CELL: u64 = 32;

/// For tallies of at most one word.
#[derive(Clone, Debug)]
pub(crate) struct Traceback<T> {
    pub(crate) sweep: Sweep,
    pub(crate) tables: Checkpoints<T>,
    memo: Memo<T>,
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
        Self { tables: Checkpoints::new(&sweep, memory), sweep, memo: Memo::default() }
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
        let Self { sweep, tables, memo } = self;
        let table = tables.before(rank, sweep, budget)?;
        budget.spend(STEPS_PER_CELL)?;
        memo.turn_to(table, after);
        found.extend(Transition::all_at(sweep, rank).filter_map(|transition| {
            let frontier = transition.undo(after)?;
            let tally = memo.tally(sweep, table, rank, frontier)?;
            let piece = transition.way.map(|way| (sweep.spots[rank], way));
            Some(Predecessor { rank, frontier, tally, piece })
        }));
        Ok(())
    }
}

/// The tallies that have been worked out within one stretch, from one column.
#[derive(Clone, Debug, Default)]
struct Memo<T> {
    /// The first rank of the stretch, and the far bits of the column.
    source: Option<(usize, u64)>,
    column: Column,
    /// By rank and frontier: the tally before that cell, or `None` if it cannot occur.
    tallies: HashMap<(usize, u64), Option<T>>,
}

impl<T: Tally> Memo<T> {
    /// Turns to the stretch of `table`, within which `frontier` occurs.
    fn turn_to(&mut self, table: &Table<T>, frontier: u64) {
        let far = table.far_bits(frontier);
        let source = Some((table.rank(), far));
        if self.source != source {
            self.source = source;
            self.column = table.column(far).expect("the frontier was reached from here");
            self.tallies.clear();
        }
    }

    fn tally(&mut self, sweep: &Sweep, table: &Table<T>, rank: usize, frontier: u64) -> Option<T> {
        if rank == table.rank() {
            return table.tally(self.column, frontier);
        }
        if let Some(&tally) = self.tallies.get(&(rank, frontier)) {
            return tally;
        }
        let earlier = Transition::all_at(sweep, rank - 1).filter_map(|it| it.undo(frontier));
        let terms = earlier.filter_map(|before| self.tally(sweep, table, rank - 1, before));
        let tally = terms.reduce(|mut sum, term| {
            T::add(slice::from_mut(&mut sum), &[term]);
            sum
        });
        self.tallies.insert((rank, frontier), tally);
        tally
    }
}
