//! The evaluation function: a small neural net that estimates each team's chance of winning,
//! wherever a throw is due.
//!
//! The net tells teams apart only by *seat*: seat 0 is about to throw, and seat 1 is next.

pub(crate) mod inputs;
pub(crate) mod layers;
mod track;

use fearless_simd::{Level, dispatch};
use yut_core::{State, Sticks};

use inputs::Encoder;
use layers::Layers;

/// The most teams in a game.
pub const SEATS: usize = 4;

/// Each team's chance of winning, by the team's index.
pub type Evaluation = [f32; SEATS];

/// The weights that `yut-trainer` made for a game of `teams` teams.
pub(crate) fn built_in(teams: usize) -> &'static [i8] {
    bytemuck::cast_slice(match teams {
        2 => include_bytes!("../../weights/duel.bin"),
        _ => include_bytes!("../../weights/crowd.bin"),
    })
}

/// The net, set up for one game's rules, sticks and teams.
#[derive(Debug)]
pub(crate) struct Net<'a> {
    encoder: Encoder,
    layers: Layers<'a>,
    simd: Level,
}

impl<'a> Net<'a> {
    pub(crate) fn new(weights: &'a [i8], state: &State, sticks: Sticks) -> Self {
        let teams = state.position().teams().len();
        let simd = Level::try_detect().unwrap_or(Level::baseline());
        let layers = dispatch!(simd, _ => Layers::new(weights, teams));
        Self { encoder: Encoder::new(state.rules(), sticks, teams), layers, simd }
    }

    pub(crate) fn evaluate(&self, state: &State) -> Evaluation {
        dispatch!(self.simd, simd => {
            let inputs = self.encoder.inputs(state);
            let by_seat = softmax(self.layers.scores(simd, &inputs), inputs.teams);
            let turn = state.turn().index();
            core::array::from_fn(|team| match team {
                _ if team >= inputs.teams => 0.0,
                _ if team >= turn => by_seat[team - turn],
                _ => by_seat[team + inputs.teams - turn],
            })
        })
    }
}

/// Turns the first `teams` scores into chances.
#[inline]
pub fn softmax(scores: [f32; SEATS], teams: usize) -> [f32; SEATS] {
    let mut odds = [1.0, 0.0, 0.0, 0.0];
    for seat in 1..teams {
        odds[seat] = libm::expf((scores[seat] - scores[0]).clamp(-20.0, 20.0));
    }
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
