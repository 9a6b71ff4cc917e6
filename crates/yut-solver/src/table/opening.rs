//! The opening value, to more digits than one cell holds.
//!
//! A cell is rounded by up to 8 × 10⁻⁶, but the roundings of different cells are unrelated. So the
//! game is played forward along the best moves until it has spread over thousands of positions,
//! and their mean has almost none of that noise.

use std::collections::BTreeMap;

use yut_core::Team;

use super::{Table, after_each_move, after_throw};
use crate::{Error, RULES};

/// A position less likely than this is read from the table rather than played on.
const NEGLIGIBLE: f64 = 2e-4;

impl Table<'_> {
    pub(super) fn play_forward(&self) -> Result<f64, Error> {
        let mut likely = BTreeMap::from([((self.start(), Team::First), 1.0)]);
        let mut first_wins = 0.0;
        while !likely.is_empty() {
            for ((position, team), weight) in std::mem::take(&mut likely) {
                let state = self.about_to_throw(&position, team)?;
                if weight < NEGLIGIBLE || state.winner().is_some() {
                    first_wins += weight * self.chance_of(Team::First, state)?;
                    continue;
                }
                for (throw, chance) in self.variant.sticks().chances(RULES) {
                    let mut best = (f64::MIN, state);
                    for (_, next) in after_each_move(after_throw(state, throw)) {
                        let chance = self.chance_of(team, next)?;
                        if chance > best.0 {
                            best = (chance, next);
                        }
                    }
                    let next = best.1.canonical();
                    *likely.entry((next.position(), next.turn())).or_default() += weight * chance;
                }
            }
        }
        Ok(first_wins)
    }
}
