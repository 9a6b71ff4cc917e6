//! The way back through one stretch, where only the table before it is at hand.
//!
//! Few frontiers can lead to a given one in so few cells, and they all lie in one column. So their
//! values are worked out on demand, from that column.

use alloc::vec::Vec;

use crate::hash::HashMap;
use crate::region::sweep::Sweep;
use crate::region::sweep::measure::Measure;
use crate::region::sweep::table::{Column, Table};
use crate::region::sweep::transition::{Action, Transition};

pub(super) struct Cone<'a, M: Measure> {
    sweep: &'a Sweep,
    column: Column,
    /// By rank and frontier: the value before that cell, or `None` if it cannot occur.
    known: HashMap<(usize, u64), Option<M::Word>>,
    /// The choices at the latest cell. They are kept only to be reused.
    choices: Vec<(Action, u64)>,
    values: Vec<M::Word>,
}

impl<'a, M: Measure> Cone<'a, M> {
    pub(super) fn new(sweep: &'a Sweep) -> Self {
        let known = HashMap::default();
        Self { sweep, column: Column::default(), known, choices: Vec::new(), values: Vec::new() }
    }

    /// Turns to the stretch of `table`, which ends with `frontier`.
    pub(super) fn rest_on(&mut self, table: &Table<M::Word>, frontier: u64) {
        self.column = table.column(frontier).expect("the frontier was reached from here");
        self.known.clear();
    }

    /// What `choose` picks to have happened at `rank`, and the frontier before that.
    pub(super) fn step_back(
        &mut self,
        table: &Table<M::Word>,
        rank: usize,
        after: u64,
        choose: impl FnOnce(&[M::Word]) -> Option<usize>,
    ) -> Option<(Action, u64)> {
        self.choices.clear();
        self.values.clear();
        for transition in self.sweep.transitions(rank) {
            if let Some((before, value)) = self.by_way_of(transition, table, rank, after) {
                self.choices.push((transition.action, before));
                self.values.push(value);
            }
        }
        Some(self.choices[choose(&self.values)?])
    }

    /// The frontier that `transition` turns into `after`, and the value of the ways through both.
    fn by_way_of(
        &mut self,
        transition: Transition,
        table: &Table<M::Word>,
        rank: usize,
        after: u64,
    ) -> Option<(u64, M::Word)> {
        let before = transition.undo(after)?;
        Some((before, self.value(table, rank, before)?))
    }

    fn value(&mut self, table: &Table<M::Word>, rank: usize, frontier: u64) -> Option<M::Word> {
        if rank == table.stretch.ranks.start {
            return table.value(self.column, frontier);
        }
        if let Some(&value) = self.known.get(&(rank, frontier)) {
            return value;
        }
        let transitions = self.sweep.transitions(rank - 1);
        let ways = transitions.filter_map(|it| self.by_way_of(it, table, rank - 1, frontier));
        let value = ways.map(|(_, value)| value).reduce(|sum, term| {
            let mut sum = [sum];
            M::join(&mut sum, &[term]);
            sum[0]
        });
        self.known.insert((rank, frontier), value);
        value
    }
}
