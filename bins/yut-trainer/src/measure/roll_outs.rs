//! The chance that the default level loses, judged by playing its rival moves out to the end.
//!
//! The net alone plays the roll-outs, and their luck is taken off.
//!
//! The best of several noisy means is too high. So one half of the roll-outs picks the best move
//! and the other half says what it is worth, which errs low; the plain figure errs high.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_core::{Choice, State, Team};
use yut_player::Level;
use yut_player::training::played;

use super::luck::result_less_luck;
use super::mean::Mean;
use super::setting::Setting;

/// A move that the player puts further behind than this is not rolled out.
const MARGIN: f64 = 0.02;

pub(super) fn run(setting: &Setting, roll_outs: usize) {
    let player = setting.player(Level::default());
    let [mut at_least, mut at_most, mut error] = [Mean::default(); 3];
    for (start, mut rng) in setting.starts() {
        let mut seeds = ChaCha8Rng::from_rng(&mut rng);
        let [mut low, mut high] = [0.0; 2];
        setting.play(start, &mut rng, |state| {
            let ranked = player.rank(state);
            let is_close = |choice: &&Choice| choice.chance > ranked[0].chance - MARGIN;
            let close: Vec<_> = ranked.iter().take_while(is_close).collect();
            if state.turn() == Team::First && close.len() > 1 {
                let halves: [u64; 2] = seeds.random();
                let worth = |choice: &&Choice| {
                    // The player spends the rest of its pool itself, so that only this move is judged.
                    let mut next = played(&state, choice.outcome.played());
                    while let Some(chosen) = player.choose(next) {
                        next = played(&next, chosen);
                    }
                    halves.map(|seed| mean_result(setting, &next, roll_outs / 2, seed))
                };
                let worths: Vec<_> = close.iter().map(worth).collect();
                let best_by = |key: &dyn Fn(&[f64; 2]) -> f64| {
                    *worths.iter().max_by(|a, b| key(a).total_cmp(&key(b))).expect("there are two")
                };
                let both = |[first, second]: &[f64; 2]| (first + second) / 2.0;
                low += both(&[best_by(&|w| w[1])[0], best_by(&|w| w[0])[1]]) - both(&worths[0]);
                high += both(&best_by(&both)) - both(&worths[0]);
                error.add((ranked[0].chance - both(&worths[0])).abs());
            }
            Some(ranked[0].outcome.played())
        });
        at_least.add(low);
        at_most.add(high);
    }
    let points = |mean: Mean| format!("{:.2}% ± {:.2}", 100.0 * mean.get(), 100.0 * mean.margin());
    println!("lost in a game: from {} to {}", points(at_least), points(at_most));
    println!("error of the chance shown: {:.4}, over {} close choices", error.get(), error.count);
}

fn mean_result(setting: &Setting, from: &State, roll_outs: usize, seed: u64) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut result = Mean::default();
    for roll_out in 0..roll_outs {
        // Every move meets the same throws.
        rng.set_stream(roll_out as u64);
        rng.set_word_pos(0);
        result.add(result_less_luck(setting, *from, &mut rng, |_, plan| plan.end));
    }
    result.get()
}
