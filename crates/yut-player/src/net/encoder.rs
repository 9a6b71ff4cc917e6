//! Working out the net's inputs. The factors only bring each to about the size of 1.

use core::ops::RangeInclusive;

use yut_core::{Finishing, Nak, Rules, Shortcuts, State, Sticks, Team, Throw, Throws};

use super::inputs::{FIRST_SEAT, Inputs, OWED, POOL, SEAT_ROWS, UNFINISHED_PIECES, WAITING_PIECES};
use super::side::Side;
use super::track::{Track, WAITING};

/// The sticks that the net was trained on. Others are taken for the nearest of these.
pub const FLAT: RangeInclusive<f64> = 0.35..=0.75;
/// The highest chance of a nak that the net was trained on, and likewise the highest it is told of.
pub const MOST_NAK: f64 = 0.25;

/// Makes the inputs for the moments of one game.
#[derive(Debug)]
pub struct Encoder {
    track: Track,
    /// The inputs that never change in a game.
    game: Inputs,
}

impl Encoder {
    /// For a game of `teams` teams.
    pub fn new(mut rules: Rules, sticks: Sticks, teams: usize) -> Self {
        let flat = sticks.flat().clamp(*FLAT.start(), *FLAT.end());
        let nak = rules.nak.map_or(0.0, |nak| nak.chance().min(MOST_NAK));
        rules.nak = Nak::new(nak).ok();
        let bias = 5.0 * (flat as f32 - 0.5);
        let amounts: [f32; POOL] = [
            1.0,
            f32::from(rules.throws == Throws::Pooled),
            f32::from(rules.shortcuts == Shortcuts::Optional),
            f32::from(rules.back_do),
            f32::from(rules.finishing == Finishing::ReachHome),
            f32::from(rules.double_bonus),
            f32::from(teams == 4),
            4.0 * nak as f32,
            bias,
            bias * bias,
            bias * f32::from(rules.throws == Throws::Pooled),
        ];
        let mut game = Inputs::new(teams);
        amounts.into_iter().enumerate().for_each(|(row, amount)| game.add(row, amount));
        game.totals[0] = 1.0;
        Self { track: Track::new(rules, Sticks::new(flat).unwrap_or(sticks)), game }
    }

    /// The inputs for `state`, in which a throw is due.
    #[inline(always)]
    pub fn inputs(&self, state: &State) -> Inputs {
        let mut inputs = self.game.clone();
        let teams = inputs.teams;
        let mut sides = [Side::EMPTY; 4];
        let mut team = state.turn().index();
        for side in &mut sides[..teams] {
            side.fill(state, Team::ALL[team]);
            team = if team + 1 == teams { 0 } else { team + 1 };
        }
        let in_range = self.add_pool(&mut inputs, state, &sides[0]);
        // A seat fears those that move before it does again.
        self.add_side(&mut inputs, 0, &sides[0], &sides[1..teams], 0);
        for seat in 1..teams {
            self.add_side(&mut inputs, seat, &sides[seat], &sides[..seat], in_range);
        }
        inputs
    }

    /// Gives a bit for each place on which a held throw can land.
    #[inline(always)]
    fn add_pool(&self, inputs: &mut Inputs, state: &State, mover: &Side) -> u32 {
        inputs.add(OWED, state.throws_owed().saturating_sub(1).min(3) as f32);
        let mut in_range = 0;
        if !state.pool().is_empty() {
            for throw in Throw::ALL.into_iter().filter(|&throw| state.pool().contains(throw)) {
                let count = state.pool().count(throw).min(4) as f32;
                inputs.add(POOL + throw.index(), count);
                inputs.totals[1] += 0.2 * count * f32::from(throw.steps());
                for from in mover.stacks {
                    in_range |= 1 << self.track.next[from][throw.index()];
                }
            }
        }
        in_range
    }

    #[inline(always)]
    fn add_side(
        &self,
        inputs: &mut Inputs,
        seat: usize,
        side: &Side,
        feared: &[Side],
        in_range: u32,
    ) {
        let first = FIRST_SEAT + seat * SEAT_ROWS;
        let turns = &self.track.turns;
        let waiting = side.pieces[WAITING];
        inputs.add(first + WAITING_PIECES + usize::from(waiting), 1.0);
        inputs.add(first + UNFINISHED_PIECES + side.unfinished - 1, 1.0);

        let mut race = f32::from(waiting) * turns[WAITING];
        let mut at_risk = 0.0;
        let mut to_gain = 0.0;
        for &station in side.stacks.iter().take_while(|&&place| place < WAITING) {
            let size = f32::from(side.pieces[station]);
            let reached: f32 = feared.iter().map(|rival| rival.reach(station, &self.track)).sum();
            let hit = (reached + (in_range >> station & 1) as f32).min(1.0);
            let joined = side.reach(station, &self.track);
            inputs.add(first + 4 * station, 1.0);
            inputs.add(first + 4 * station + 1, size - 1.0);
            inputs.add(first + 4 * station + 2, hit * (1.0 + size));
            inputs.add(first + 4 * station + 3, 2.0 * joined);
            race += turns[station];
            at_risk += hit * (size * turns[WAITING] - turns[station]);
            to_gain += joined * turns[station];
        }
        let totals = [0.2 * race - 2.0, libm::sqrtf(race) - 3.0, 0.4 * at_risk, 0.5 * to_gain];
        inputs.totals[2 + 4 * seat..][..4].copy_from_slice(&totals);
    }
}
