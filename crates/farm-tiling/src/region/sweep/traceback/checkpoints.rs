//! The table before each stretch, for a traceback, which needs them last first.
//!
//! If they all fit the memory, they are kept as the sweep makes them. If not, a few are kept at a
//! time, and the others made again from those:
//!
//! ```text
//! kept      0 . . . . . 6 . . 9 . 11     go back through 11, make 10 from 9,
//! later     0 . . . . . 6 7 8            and so on
//! ```
//!
//! They are spaced by binomial coefficients, as in Griewank's checkpointing, so that no stretch is
//! crossed more often than it must be.

use alloc::vec;
use alloc::vec::Vec;

use crate::region::budget::{Budget, OutOfSteps};
use crate::region::sweep::limits::usable;
use crate::region::sweep::{Limit, Sweep, Table, Tally, Threads};

#[derive(Clone, Debug)]
pub(crate) struct Checkpoints<T> {
    /// The table of the first pass, which goes from the start to the end.
    pub(crate) front: Table<T>,
    /// What that pass noted of each table.
    notes: Vec<Note>,
    /// Tables, each with the number of stretches before it, in rising order.
    kept: Vec<(usize, Table<T>)>,
    keeping: Keeping,
    /// The bytes that tables may fill.
    bytes: usize,
    /// The most bytes that crossing a stretch took.
    peak: usize,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    /// The rank of the table's next cell.
    rank: usize,
    bytes: usize,
    /// The steps from the start to the table.
    steps: u64,
}

#[derive(Clone, Copy, Debug)]
enum Keeping {
    All {
        bytes: usize,
    },
    Some {
        /// How many tables fit besides the first and the one in use, once the first pass has ended.
        places: usize,
        /// The table that was asked for last.
        latest: usize,
    },
}

impl<T: Tally> Checkpoints<T> {
    pub(crate) fn new(sweep: &Sweep, memory: usize) -> Self {
        let front = Table::new(sweep);
        let bytes = front.bytes();
        Self {
            notes: vec![Note { rank: 0, bytes, steps: 0 }],
            kept: vec![(0, front.clone())],
            front,
            keeping: Keeping::All { bytes },
            bytes: usable(memory),
            peak: 0,
        }
    }

    /// Takes the first pass a stretch further. If the steps run out, it can go on later.
    pub(crate) fn advance(&mut self, sweep: &Sweep, budget: &mut Budget) -> Result<(), Limit> {
        let peak = loop {
            let held = if let Keeping::All { bytes } = self.keeping { bytes } else { 0 };
            match self.front.cross(sweep, Threads::One, budget, self.bytes.saturating_sub(held)) {
                Err(Limit::Memory) if held > 0 => self.stop_keeping_all(),
                peak => break peak?,
            }
        };
        self.peak = self.peak.max(peak);
        if self.front.is_finished() {
            self.count_places();
        } else {
            self.note_front();
        }
        Ok(())
    }

    fn note_front(&mut self) {
        let front = &self.front;
        let note = Note { rank: front.rank(), bytes: front.bytes(), steps: front.steps };
        match &mut self.keeping {
            // The copy needs room beside the table itself.
            Keeping::All { bytes } if note.bytes <= (self.bytes - *bytes) / 2 => {
                *bytes += note.bytes;
                self.kept.push((self.notes.len(), self.front.clone()));
            }
            Keeping::All { .. } => self.stop_keeping_all(),
            Keeping::Some { .. } => {}
        }
        self.notes.push(note);
    }

    fn stop_keeping_all(&mut self) {
        self.kept.truncate(1);
        self.keeping = Keeping::Some { places: 0, latest: 0 };
    }

    /// However the places are filled, the largest tables must fit them.
    fn count_places(&mut self) {
        let Keeping::Some { places, .. } = &mut self.keeping else { return };
        let mut sizes = Vec::from_iter(self.notes.iter().map(|note| note.bytes));
        sizes.sort_unstable();
        let fitting = sizes.iter().rev().scan(self.bytes - self.peak, |room, &bytes| {
            *room = room.checked_sub(bytes)?;
            Some(())
        });
        *places = fitting.count();
    }

    /// The most steps that one traceback takes to make tables again.
    pub(crate) fn steps_back(&self) -> u64 {
        let Keeping::Some { places, .. } = self.keeping else { return 0 };
        self.front.steps.saturating_mul(spacing(self.notes.len() - 1, places).crossings)
    }

    /// The table before the stretch that has the cell of `rank`. The first pass must have ended.
    pub(super) fn before(
        &mut self,
        rank: usize,
        sweep: &Sweep,
        budget: &mut Budget,
    ) -> Result<&Table<T>, OutOfSteps> {
        let wanted = self.notes.partition_point(|note| note.rank <= rank) - 1;
        let Keeping::Some { places, latest } = &mut self.keeping else {
            return Ok(&self.kept[wanted].1);
        };
        // A traceback that was called off may have left every place full.
        let last_of_use = if wanted > *latest { 0 } else { wanted };
        *latest = wanted;
        self.kept.truncate(self.kept.partition_point(|&(at, _)| at <= last_of_use));
        while let Some((at, table)) = self.kept.last().filter(|(at, _)| *at < wanted) {
            let next = at + spacing(wanted - at, *places + 1 - self.kept.len()).first_gap;
            budget.spend(self.notes[next].steps - self.notes[*at].steps)?;
            let mut table = table.clone();
            for _ in *at..next {
                let crossed =
                    table.cross(sweep, Threads::One, &mut Budget::unlimited(), usize::MAX);
                crossed.expect("it was crossed before");
            }
            self.kept.push((next, table));
        }
        Ok(&self.kept[self.kept.len() - 1].1)
    }
}

struct Spacing {
    /// How far off the first table to keep is.
    first_gap: usize,
    /// The most times that a stretch is crossed.
    crossings: u64,
}

/// How to make the next `tables` tables, last first, with `places` to keep some in. Crossing each
/// stretch up to `n` times reaches one table less than C(`places` + `n` + 1, `n`).
fn spacing(tables: usize, places: usize) -> Spacing {
    let mut binomial = 1;
    let mut crossings = 1;
    loop {
        let next = binomial * (places as u64 + crossings + 1) / crossings;
        if next > tables as u64 {
            return Spacing { first_gap: binomial as usize, crossings };
        }
        binomial = next;
        crossings += 1;
    }
}
