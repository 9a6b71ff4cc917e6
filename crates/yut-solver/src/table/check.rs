//! Finding damage with no checksum: a table is its own.
//!
//! Each value is the mean, over the five throws, of the value of the best move. So at most twenty
//! other cells vouch for a cell, and a wrong one stands out against them.
//!
//! Only a blank stretch can vouch for itself, since an even game leads to even games. So from a blank
//! cell the check goes on to the blank cells after it, nearest the finish first. In a sound table
//! there is seldom even one. In a wiped one they lead to the edge of the damage, or to the end of
//! the game, whose value is known.

use std::collections::{BTreeMap, BTreeSet};

use yut_core::State;

use super::{Table, after_each_move, after_throw};
use crate::layout::Cell;
use crate::lead::Lead;
use crate::{Error, RULES};

/// How far a sound cell can be from that mean: half a unit of rounding, and up to two by which a
/// capture's value still moved when the solver stopped.
const TOLERANCE: f64 = 2.6;

/// What bytes of all zeros or all ones read as.
fn is_blank(lead: Lead) -> bool {
    lead.abs() <= 1
}

impl Table<'_> {
    /// The lead of the team that is about to throw, once it has been checked.
    pub(super) fn checked_lead(&self, state: State) -> Result<Lead, Error> {
        let mut blanks = BTreeMap::new();
        let lead = self.compare_with_moves(state, &mut blanks)?;
        let mut checked = BTreeSet::new();
        while let Some((cell, blank)) = blanks.pop_first() {
            if checked.insert(cell) {
                self.compare_with_moves(blank, &mut blanks)?;
            }
        }
        Ok(lead)
    }

    /// Reads and checks one cell. If it is blank, the blank cells that vouch for it join `blanks`.
    fn compare_with_moves(
        &self,
        state: State,
        blanks: &mut BTreeMap<Cell, State>,
    ) -> Result<Lead, Error> {
        let claimed = self.lead(state.turn(), state)?;
        let mut mean = 0.0;
        for (throw, chance) in self.variant.sticks().chances(RULES) {
            let mut best = Lead::MIN;
            for (_, next) in after_each_move(after_throw(state, throw)) {
                let lead = self.lead(state.turn(), next)?;
                if is_blank(claimed) && is_blank(lead) {
                    blanks.insert(self.cell(next), next);
                }
                best = best.max(lead);
            }
            mean += chance * f64::from(best);
        }
        if (mean - f64::from(claimed)).abs() > TOLERANCE {
            return Err(Error::Damaged { offset: self.variant.layout().offset(self.cell(state)) });
        }
        Ok(claimed)
    }
}
