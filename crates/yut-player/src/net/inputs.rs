//! What the net is told about a moment at which a throw is due.
//!
//! Teams are told apart only by *seat*: seat 0 is about to throw, and seat 1 is next. Finished
//! pieces are left out, so a game of two pieces is the end of a game of four.

use core::ops::RangeInclusive;

use yut_core::{Finishing, Nak, Rules, Shortcuts, State, Station, Sticks, Team, Throw, Throws};

use super::side::Side;
use super::track::{Track, WAITING};

/// The sticks that the net was trained on. Others are taken for the nearest of these.
pub const FLAT: RangeInclusive<f64> = 0.35..=0.75;
/// The highest chance of a nak that the net was trained on, and likewise the highest it is told of.
pub const MOST_NAK: f64 = 0.25;

/// The amount of a place input that stands for 1.
pub const PLACE_UNIT: f32 = 32.0;

/// The wide layer's rows: the game, the pool, the throws owed, and then each seat's.
const POOL: usize = 11;
const OWED: usize = POOL + Throw::ALL.len();
const FIRST_SEAT: usize = OWED + 1;

/// A seat's rows: four for each station, then one for each number of waiting and unfinished pieces.
const WAITING_PIECES: usize = 4 * Station::COUNT;
const UNFINISHED_PIECES: usize = WAITING_PIECES + 5;
const SEAT_ROWS: usize = UNFINISHED_PIECES + 4;

const MOST_PLACES: usize = FIRST_SEAT + 4 * (4 * 4 + 2);

/// The rows of the wide layer.
pub const fn place_rows(teams: usize) -> usize {
    FIRST_SEAT + teams * SEAT_ROWS
}

/// A constant, the pool's steps, and four numbers a seat.
pub(crate) const TOTALS: usize = 2 + 4 * 4;

/// The inputs for one moment.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// How many seats are taken.
    pub teams: usize,
    places: [(u16, i16); MOST_PLACES],
    places_used: usize,
    totals: [f32; TOTALS],
}

impl Inputs {
    /// The rows of the wide layer that are in use, each with its amount.
    #[inline]
    pub fn places(&self) -> &[(u16, i16)] {
        &self.places[..self.places_used]
    }

    /// Sums over the pieces, which go to every later layer.
    #[inline]
    pub fn totals(&self) -> &[f32] {
        &self.totals[..2 + 4 * self.teams]
    }

    #[inline(always)]
    fn add(&mut self, row: usize, amount: f32) {
        let amount = (amount * PLACE_UNIT + 0.5_f32.copysign(amount)) as i16;
        // An amount of 0 is overwritten by the next, which takes no branch.
        self.places[self.places_used] = (row as u16, amount);
        self.places_used += usize::from(amount != 0);
    }
}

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
        let mut game =
            Inputs { teams, places: [(0, 0); MOST_PLACES], places_used: 0, totals: [0.0; TOTALS] };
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
