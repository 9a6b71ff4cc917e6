//! Each level against `yut-core`'s simple players, by wins less luck.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, State, Team, players};
use yut_player::Level;
use yut_player::training::played;

use super::luck::result_less_luck;
use super::mean::Mean;
use super::setting::Setting;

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
                    _ if is_greedy => players::greedy(&Game::from(state)),
                    _ => players::random(&Game::from(state), &mut whims),
                };
                wins.add(result_less_luck(setting, start, &mut rng, |mut state, _| {
                    while let Some(chosen) = choose(state) {
                        state = played(&state, chosen);
                    }
                    state
                }));
            }
            format!("{:4.1}% ± {:.1}", 100.0 * wins.get(), 100.0 * wins.margin())
        });
        println!("{level:9} {greedy}    {random}");
    }
}
