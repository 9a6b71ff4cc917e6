//! The opening value, to more digits than one cell holds.
//!
//! A cell is rounded by up to 8 × 10⁻⁶, but the roundings of different cells are unrelated. So the
//! game is played forward along the best moves until it has spread over thousands of positions,
//! and their mean has almost none of that noise.

use std::collections::BTreeMap;

use yut_core::{Game, Position, Team, Throw};

use crate::Table;
use crate::variant::RULES;

/// A position less likely than this is read from the table rather than played on.
const NEGLIGIBLE: f64 = 2e-4;

impl Table<'_> {
    /// The first player's chance at the start of the game, to about 10⁻⁶.
    pub fn opening(&self) -> f64 {
        self.play_forward().expect("the table covers all of its own game")
    }

    fn play_forward(&self) -> Result<f64, Box<dyn std::error::Error>> {
        let start = Position::new(2, self.variant.pieces())?;
        let mut likely = BTreeMap::from([((start, Team::First), 1.0)]);
        let mut first_wins = 0.0;
        while !likely.is_empty() {
            for ((position, team), weight) in std::mem::take(&mut likely) {
                let game = Game::from_position(RULES, position, team)?;
                if weight < NEGLIGIBLE || game.winner().is_some() {
                    let chance = self.chance(&position, team)?;
                    first_wins += weight * if team == Team::First { chance } else { 1.0 - chance };
                    continue;
                }
                for throw in Throw::FORWARD {
                    let mut game = game.clone();
                    game.throw(throw)?;
                    game.play(self.rank(&game)?[0].outcome.played())?;
                    *likely.entry((game.position().canonical(), game.turn())).or_default() +=
                        weight * self.variant.sticks().chance(throw, RULES);
                }
            }
        }
        Ok(first_wins)
    }
}
