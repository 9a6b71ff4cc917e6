//! The learnt guess at each team's chance, wherever a throw is due.

pub(crate) mod encoder;
mod guess;
pub(crate) mod inputs;
pub(crate) mod layers;
mod side;
mod track;

use fearless_simd::{Level, dispatch};
use yut_core::{State, Sticks};

use encoder::Encoder;
pub use guess::{Guess, Shares};
use layers::Layers;

/// The weights that `yut-trainer` made for a game of `teams` teams.
pub fn built_in(teams: usize) -> &'static [i8] {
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

    pub(crate) fn guess(&self, state: &State) -> Guess {
        dispatch!(self.simd, simd => {
            let inputs = self.encoder.inputs(state);
            let by_seat = Guess::from_scores(self.layers.scores(simd, &inputs), inputs.teams);
            by_seat.rotated(inputs.teams - state.turn().index(), inputs.teams)
        })
    }
}

#[cfg(test)]
mod tests {
    use yut_core::{Position, Rules, Team};

    use super::*;

    /// Good play wins about 72% of these games against `greedy`, whoever starts.
    #[test]
    fn the_gifts_of_a_whole_game_are_what_greedy_gives_away() {
        let start = State::new(Rules::FAMILY, Position::new(2, 4).unwrap(), Team::Second).unwrap();
        let Guess { shares, gifts } = Net::new(built_in(2), &start, Sticks::FAIR).guess(&start);
        assert!(shares[1] > shares[0], "{shares:?}");
        assert!(gifts[..2].iter().all(|gift| (0.2..0.24).contains(gift)), "{gifts:?}");
    }
}
