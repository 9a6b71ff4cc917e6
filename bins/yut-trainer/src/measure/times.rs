//! The time that the default level takes to choose a move, in games against itself.

use std::time::{Duration, Instant};

use yut_player::Level;

use super::setting::Setting;

pub(super) fn run(setting: &Setting) {
    let player = setting.player(Level::default());
    let mut times = Vec::new();
    for (start, mut rng) in setting.starts() {
        setting.play(start, &mut rng, |state| {
            let clock = Instant::now();
            let chosen = player.choose(state);
            // A forced move takes no time, and would flatter the mean.
            if state.moves().len() > 1 {
                times.push(clock.elapsed());
            }
            chosen
        });
    }
    times.sort();
    let Some(longest) = times.last() else { return println!("no move had a choice") };
    let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
    let percentile = times[times.len() * 99 / 100];
    println!(
        "{} choices: mean {mean:.1?}, 99th percentile {percentile:.1?}, longest {longest:.1?}",
        times.len()
    );
}
