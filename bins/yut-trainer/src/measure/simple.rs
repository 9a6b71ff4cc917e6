//! Each level against `yut-core`'s simple players, by wins less luck.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, State, Team, players};
use yut_player::Level;
use yut_player::training::Search;

use super::luck::{Forecast, result_less_luck};
use super::mean::Mean;
use super::setting::Setting;
use crate::{greedy, played_on};

pub(super) fn run(setting: &Setting) {
    println!("level     wins against greedy, against random");
    for level in Level::ALL.into_iter().rev() {
        let player = setting.player(level);
        let [greedy, random] = [true, false].map(|is_greedy| {
            let mut wins = Mean::default();
            for (start, mut rng) in setting.starts() {
                let mut whims = ChaCha8Rng::from_rng(&mut rng);
                let mut choose = |state: State| match state.turn() {
                    Team::First => player.choose(state),
                    _ if is_greedy => greedy(state),
                    _ => players::random(&Game::from(state), &mut whims),
                };
                let go_on = |state, _| played_on(state, &mut choose);
                wins.add(result_less_luck(setting, start, &mut rng, forecast, go_on));
            }
            format!("{:5.2}% ± {:.2}", 100.0 * wins.get(), 100.0 * wins.margin())
        });
        println!("{level:9} {greedy}    {random}");
    }
}

/// Expects greedy rivals. With random ones, that only leaves more of the noise.
fn forecast(search: &mut Search<'_>, state: State) -> Forecast {
    let rivals_moved = if state.turn() == Team::First { state } else { played_on(state, greedy) };
    let plan = search.best_plan(&rivals_moved);
    Forecast { end: plan.end, chance: plan.guess.shares[0] + plan.guess.gifts[0] }
}
