//! The way back from the end of a sweep to the pieces.
//!
//! Going back needs the table before each stretch, last first. If they all fit the memory, they are
//! made once and kept. If not, a few are kept at a time, and the others made again from those:
//!
//! ```text
//! kept      0 . . . . . 6 . . 9 . 11     go back through 11, make 10 from 9,
//! later     0 . . . . . 6 7 8            and so on
//! ```
//!
//! They are spaced by binomial coefficients, as in Griewank's checkpointing, so that no stretch is
//! crossed more often than it must be.

mod cone;

use alloc::vec;
use alloc::vec::Vec;

use self::cone::Cone;
use super::measure::Measure;
use super::meter::{Limit, Meter, Threads};
use super::table::{Pass, Table};
use super::transition::Action;
use super::{Limits, Sweep};
use crate::region::board::{Spot, Way};

/// For a measure of one word.
#[derive(Clone, Debug)]
pub(crate) struct Trail<Word> {
    stretches: usize,
    /// How many tables can be kept besides the first and the one in use.
    places: usize,
    /// Tables, each with the number of stretches before it, in rising order.
    kept: Vec<(usize, Table<Word>)>,
    steps_forward: u64,
}

impl<Word: Copy + Default> Trail<Word> {
    /// Sweeps once, to learn how large the tables are. `None` if no way reaches the end.
    pub(crate) fn new<M: Measure<Word = Word>>(
        sweep: &Sweep,
        limits: &mut Limits,
    ) -> Result<Option<Self>, Limit> {
        let pass = Pass { sweep, threads: Threads::One };
        let first_steps = limits.steps;
        let mut sizes = Vec::new();
        let mut room = usize::MAX;
        let total = pass.run::<M>(limits, |bytes, to_spare| {
            sizes.push(bytes);
            room = room.min(to_spare);
        })?;
        // However the places are filled, the largest tables must fit them.
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let left = sizes.iter().scan(room, |room, &bytes| {
            *room = room.checked_sub(bytes)?;
            Some(())
        });
        Ok(total.map(|_| Self {
            stretches: sizes.len(),
            places: left.count(),
            kept: vec![(0, pass.start::<M>())],
            steps_forward: first_steps - limits.steps,
        }))
    }

    /// The most steps that [`Self::go_back`] takes to make tables.
    pub(crate) fn steps_back(&self) -> u64 {
        let crossings = spacing(self.stretches.saturating_sub(1), self.places).crossings;
        self.steps_forward.saturating_mul(crossings)
    }

    /// Whether all the tables are kept, once they have been made.
    fn keeps_all(&self) -> bool {
        self.places == self.stretches
    }

    /// The pieces along one way. At each cell, `choose` is given the values of the ways to get
    /// there, in the order in which the sweep joined them. It picks one, or calls the whole way off.
    pub(crate) fn go_back<M: Measure<Word = Word>>(
        &mut self,
        sweep: &Sweep,
        mut choose: impl FnMut(&[Word]) -> Option<usize>,
    ) -> Option<Vec<(Spot, Way)>> {
        let pass = Pass { sweep, threads: Threads::One };
        let mut pieces = Vec::with_capacity(sweep.len() / 3);
        let mut cone = Cone::<M>::new(sweep);
        if !self.keeps_all() {
            // A way that was called off may have left every place full.
            self.kept.truncate(1);
        }
        let mut frontier = 0;
        for stretch in (0..self.stretches).rev() {
            let table = self.table_before::<M>(stretch, &pass);
            cone.rest_on(table, frontier);
            for rank in table.stretch.ranks.clone().rev() {
                let (action, before) = cone.step_back(table, rank, frontier, &mut choose)?;
                if let Action::Lay(way) = action {
                    pieces.push((sweep.spots[rank], way));
                }
                frontier = before;
            }
        }
        Some(pieces)
    }

    fn table_before<M: Measure<Word = Word>>(
        &mut self,
        stretch: usize,
        pass: &Pass<'_>,
    ) -> &Table<Word> {
        if self.keeps_all() && stretch < self.kept.len() {
            return &self.kept[stretch].1;
        }
        self.kept.truncate(self.kept.partition_point(|&(at, _)| at <= stretch));
        while let Some((at, table)) = self.kept.last().filter(|(at, _)| *at < stretch) {
            let free = self.places + 1 - self.kept.len();
            let gap = spacing(stretch - at, free).first_gap;
            let cross = |table, _| pass.cross::<M>(table, &Meter::new(u64::MAX, usize::MAX / 2));
            let next = (0..gap).try_fold(table.clone(), cross).expect("it was crossed before");
            self.kept.push((at + gap, next));
        }
        &self.kept[self.kept.len() - 1].1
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
