//! Every frontier that can occur at some rank, with its value, carried along the sweep.
//!
//! A small table is one sheet of one column. A large one is regrouped before each stretch, and its
//! sheets then cross the stretch each on its own: in the cache, and on any thread.

mod link;
mod pace;
mod regroup;
mod sheet;

use alloc::vec;
use alloc::vec::Vec;

use self::pace::Pace;
use self::regroup::regroup;
use self::sheet::Sheet;
use super::measure::Measure;
use super::meter::{Limit, Meter, Threads};
use super::transition::Stretch;
use super::{Limits, Sweep};

/// With fewer frontiers than this, regrouping costs more than it saves.
const LARGE: usize = 1000;
const ALL_BITS: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub(super) struct Table<Word> {
    /// The cells that come next.
    pub(super) stretch: Stretch,
    /// The bits that the rows have. They include those that the stretch touches.
    near: u64,
    sheets: Vec<Sheet<Word>>,
}

impl<Word: Copy + Default> Table<Word> {
    pub(super) fn bytes(&self) -> usize {
        self.sheets.iter().map(Sheet::bytes).sum()
    }

    /// The column that `frontier` stays in throughout the stretch.
    #[cfg(feature = "rand")]
    pub(super) fn column(&self, frontier: u64) -> Option<Column> {
        self.sheets.iter().enumerate().find_map(|(index, sheet)| {
            let nth = sheet.far.iter().position(|&far| far == frontier & !self.near)?;
            Some(Column { sheet: index, nth })
        })
    }

    /// The value of `frontier`, if it is in `column`. Values must have one word.
    #[cfg(feature = "rand")]
    pub(super) fn value(&self, column: Column, frontier: u64) -> Option<Word> {
        let sheet = &self.sheets[column.sheet];
        let row = sheet.near.binary_search(&(frontier & self.near)).ok()?;
        Some(sheet.row(row)[column.nth])
    }
}

#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Column {
    sheet: usize,
    nth: usize,
}

/// One way along a sweep, from the empty frontier to the empty frontier.
#[derive(Debug)]
pub(crate) struct Pass<'a> {
    pub(crate) sweep: &'a Sweep,
    pub(crate) threads: Threads,
}

impl Pass<'_> {
    /// The value of all the ways to the end, if there is one. `watcher` is told the bytes of the table
    /// before each stretch, and those that were to spare while crossing it.
    pub(crate) fn run<M: Measure>(
        &self,
        limits: &mut Limits,
        mut watcher: impl FnMut(usize, usize),
    ) -> Result<Option<Vec<M::Word>>, Limit> {
        let mut table = self.start::<M>();
        let mut pace = Pace::new(self.sweep, *limits);
        while !table.stretch.ranks.is_empty() && !table.sheets.is_empty() {
            let ranks = table.stretch.ranks.clone();
            let bytes = table.bytes();
            let meter = Meter::new(limits.steps, limits.usable_memory());
            let crossed = meter.hold(bytes).and_then(|()| self.cross::<M>(table, &meter));
            limits.steps -= meter.steps_spent();
            table = crossed?;
            pace.look_ahead(ranks, meter.steps_spent(), &table.sheets, *limits)?;
            watcher(bytes, meter.bytes_to_spare());
        }
        Ok(table.sheets.pop().map(|sheet| sheet.values))
    }

    pub(super) fn start<M: Measure>(&self) -> Table<M::Word> {
        let sheet =
            Sheet { rank: 0, near: vec![0], far: vec![0], values: vec![M::START], words: 1 };
        Table { stretch: self.sweep.stretch(0), near: ALL_BITS, sheets: vec![sheet] }
    }

    /// The table after the next stretch.
    pub(super) fn cross<M: Measure>(
        &self,
        old: Table<M::Word>,
        meter: &Meter,
    ) -> Result<Table<M::Word>, Limit> {
        let ranks = old.stretch.ranks;
        let mut sheets = old.sheets;
        self.threads.finish_each(&mut sheets, |sheet| {
            (sheet.rank..ranks.end).try_for_each(|_| sheet.advance::<M>(self.sweep, meter))
        })?;
        sheets.retain(|sheet| !sheet.near.is_empty());

        let stretch = self.sweep.stretch(ranks.end);
        let frontiers: usize = sheets.iter().map(Sheet::frontiers).sum();
        let near = if frontiers < LARGE { ALL_BITS } else { stretch.touched | !old.near };
        if near != ALL_BITS || old.near != ALL_BITS {
            sheets = regroup(&sheets, near, self.threads, meter)?;
        }
        Ok(Table { stretch, near, sheets })
    }
}
