//! The net's inputs: what it is told about a moment at which a throw is due.
//!
//! The *sparse* inputs are hundreds, of which a few dozen are not zero. Each has a row of the wide
//! layer. The *totals* are a few sums over the pieces, which go to every later layer.
//!
//! ```text
//!   rows:  rules and sticks │ pool │ throws owed │ seat 0 │ seat 1 │ …
//!   a seat's:  three for each station │ pieces waiting │ pieces unfinished
//! ```
//!
//! Finished pieces are left out, so a game of two pieces is the end of a game of four. The factors
//! in the formulas only bring each input to about the size of 1.

use core::ops::RangeInclusive;

use yut_core::{Finishing, Nak, Rules, Shortcuts, State, Station, Sticks, Team, Throw, Throws};

use super::SEATS;
use super::track::{ByPlace, FINISHED, Track, WAITING, number};

/// The sticks that the net was trained on. Others are taken for the nearest of these.
pub const FLAT: RangeInclusive<f64> = 0.35..=0.75;
/// The highest chance of a nak that the net was trained on, and likewise the highest it is told of.
pub const MOST_NAK: f64 = 0.25;

/// The amount of a sparse input that stands for 1.
pub const INPUT_UNIT: f32 = 32.0;

const POOL: usize = 11;
const OWED: usize = POOL + Throw::ALL.len();
const FIRST_SEAT: usize = OWED + 1;

/// Whether a stack is there, its further pieces, and its danger of being captured.
const STATION_ROWS: usize = 3;
const WAITING_PIECES: usize = STATION_ROWS * Station::COUNT;
const UNFINISHED_PIECES: usize = WAITING_PIECES + PIECES + 1;
const SEAT_ROWS: usize = UNFINISHED_PIECES + PIECES;

/// The most pieces in a team.
const PIECES: usize = 4;
const MOST_SPARSE: usize = FIRST_SEAT + SEATS * (PIECES * STATION_ROWS + 2);

/// A constant, and the steps in the pool.
const GAME_TOTALS: usize = 2;
/// The turns that a team needs alone, their root, and the turns that it stands to lose to captures.
const SEAT_TOTALS: usize = 3;
pub(super) const TOTALS: usize = GAME_TOTALS + SEATS * SEAT_TOTALS;

/// The rows of the wide layer.
pub const fn sparse_rows(teams: usize) -> usize {
    FIRST_SEAT + teams * SEAT_ROWS
}

/// The inputs for one moment.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// How many seats are taken.
    pub teams: usize,
    sparse: [(u16, i16); MOST_SPARSE],
    sparse_used: usize,
    totals: [f32; TOTALS],
}

impl Inputs {
    /// The row and the amount of each sparse input that is not zero.
    #[inline]
    pub fn sparse(&self) -> &[(u16, i16)] {
        &self.sparse[..self.sparse_used]
    }

    /// The totals of the game and of the seats that are taken.
    #[inline]
    pub fn totals(&self) -> &[f32] {
        &self.totals[..GAME_TOTALS + self.teams * SEAT_TOTALS]
    }

    #[inline(always)]
    fn add(&mut self, row: usize, amount: f32) {
        let amount = (amount * INPUT_UNIT + 0.5_f32.copysign(amount)) as i16;
        // An amount of 0 is overwritten by the next, which takes no branch.
        self.sparse[self.sparse_used] = (row as u16, amount);
        self.sparse_used += usize::from(amount != 0);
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
        let mut game = Inputs { teams, sparse: [(0, 0); _], sparse_used: 0, totals: [0.0; _] };
        amounts.into_iter().enumerate().for_each(|(row, amount)| game.add(row, amount));
        game.totals[0] = 1.0;
        Self { track: Track::new(rules, Sticks::new(flat).unwrap_or(sticks)), game }
    }

    /// The inputs for `state`, in which a throw is due.
    #[inline(always)]
    pub fn inputs(&self, state: &State) -> Inputs {
        let mut inputs = self.game.clone();
        let teams = inputs.teams;
        let mut sides = [Side::EMPTY; SEATS];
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
        for &station in side.stacks.iter().take_while(|&&place| place < WAITING) {
            let size = f32::from(side.pieces[station]);
            let reached: f32 = feared.iter().map(|rival| rival.reach(station, &self.track)).sum();
            let hit = (reached + (in_range >> station & 1) as f32).min(1.0);
            let row = first + STATION_ROWS * station;
            inputs.add(row, 1.0);
            inputs.add(row + 1, size - 1.0);
            inputs.add(row + 2, hit * (1.0 + size));
            race += turns[station];
            at_risk += hit * (size * turns[WAITING] - turns[station]);
        }
        let totals = [0.2 * race - 2.0, libm::sqrtf(race) - 3.0, 0.4 * at_risk];
        inputs.totals[GAME_TOTALS..].as_chunks_mut::<SEAT_TOTALS>().0[seat] = totals;
    }
}

/// One team's unfinished pieces, as stacks. There are always four, so that no loop over them has
/// a length to mispredict: the spare ones are `FINISHED`, from where nothing can be reached.
#[derive(Clone, Copy)]
struct Side {
    /// The places that have pieces, in rising order.
    stacks: [usize; PIECES],
    pieces: ByPlace<u8>,
    unfinished: usize,
}

impl Side {
    const EMPTY: Self = Self { stacks: [FINISHED; _], pieces: [0; _], unfinished: 0 };

    #[inline(always)]
    fn fill(&mut self, state: &State, team: Team) {
        let mut taken = 0_u32;
        for piece in team.pieces() {
            let place = state.position().place(piece).map_or(FINISHED, number);
            self.pieces[place] += 1;
            self.unfinished += usize::from(place != FINISHED);
            taken |= 1 << place;
        }
        for stack in &mut self.stacks {
            *stack = (taken | 1 << FINISHED).trailing_zeros() as usize;
            taken &= taken.wrapping_sub(1);
        }
    }

    /// About the chance that the team can land on `place` with one throw.
    #[inline(always)]
    fn reach(&self, place: usize, track: &Track) -> f32 {
        let [a, b, c, d] = self.stacks;
        let from = |stack: usize| track.reach[stack % 32][place];
        (from(a) + from(b)) + (from(c) + from(d))
    }
}
