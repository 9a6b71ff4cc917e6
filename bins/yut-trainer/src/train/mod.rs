//! Reinforcement learning by self-play, with a replay buffer. Each round plays some games with the
//! weights as they stand, then learns from batches of samples drawn from the last rounds. A seed
//! gives the same weights on every machine.

mod layer;
mod model;
mod self_play;
mod starts;

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{fs, io};

use fearless_simd::{Level, dispatch};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_player::training::{CROWD, DUEL};

use model::Model;

const SAMPLES_A_ROUND: usize = 4096;
const SAMPLES_KEPT: usize = 24 * SAMPLES_A_ROUND;
const BATCH: usize = 1024;
const BATCHES_A_ROUND: usize = 20;
const HIGHEST_RATE: f32 = 0.0025;
/// The share of the training over which the learning rate rises. It then falls evenly to 0.
const WARM_UP: f32 = 0.02;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Where duel.bin and crowd.bin go
    #[arg(long, default_value = "crates/yut-player/weights")]
    out: PathBuf,
    /// Decides the first weights, the games and the order of the samples
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of training for two teams; 0 leaves duel.bin as it is
    #[arg(long, default_value_t = 20_000)]
    duel_rounds: usize,
    /// Rounds of training for three and four teams; 0 leaves crowd.bin as it is
    #[arg(long, default_value_t = 10_000)]
    crowd_rounds: usize,
}

pub(crate) fn run(arguments: &Arguments) -> io::Result<()> {
    fs::create_dir_all(&arguments.out)?;
    let save = |name: &str, weights: Vec<i8>| {
        let bytes: Vec<u8> = weights.into_iter().map(i8::cast_unsigned).collect();
        fs::write(arguments.out.join(name), bytes)
    };
    if arguments.duel_rounds > 0 {
        save("duel.bin", train::<DUEL>(2..=2, arguments.duel_rounds, arguments.seed))?;
    }
    if arguments.crowd_rounds > 0 {
        save("crowd.bin", train::<CROWD>(3..=4, arguments.crowd_rounds, arguments.seed))?;
    }
    Ok(())
}

fn train<const WIDE: usize>(teams: RangeInclusive<usize>, rounds: usize, seed: u64) -> Vec<i8> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut model = Model::<WIDE>::new(*teams.end(), &mut rng);
    let mut replay = VecDeque::new();
    for round in 0..rounds {
        let weights = dispatch!(Level::new(), _ => model.stored());
        let wanted = replay.len() + SAMPLES_A_ROUND;
        while replay.len() < wanted {
            let (start, sticks) = starts::random(teams.clone(), &mut rng);
            replay.extend(self_play::samples(&weights, start, sticks, &mut rng));
        }
        replay.drain(..replay.len().saturating_sub(SAMPLES_KEPT));

        let done = (round as f32 + 0.5) / rounds as f32;
        let rate = HIGHEST_RATE * (done / WARM_UP).min(1.0 - done);
        for _ in 0..BATCHES_A_ROUND {
            // Copied first, the samples are fetched from memory many at a time.
            let any = |_| replay[rng.random_range(0..replay.len())].clone();
            let batch: Vec<_> = (0..BATCH).map(any).collect();
            dispatch!(Level::new(), simd => {
                for sample in &batch {
                    model.add_gradient(simd, sample);
                }
                model.step(rate, done);
            });
        }
        if (round + 1) % rounds.div_ceil(20) == 0 {
            let squares: f32 = replay.iter().map(|sample| sample.error * sample.error).sum();
            let error = (squares / replay.len() as f32).sqrt();
            eprintln!("round {} of {rounds}: the net is off by {error:.4}", round + 1);
        }
    }
    model.stored()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, so has the training, and the committed weights must be made again.
    #[test]
    fn the_seed_decides_every_weight() {
        let fingerprint = |weights: Vec<i8>| {
            weights
                .into_iter()
                .fold(0_i32, |sum, weight| sum.wrapping_mul(31).wrapping_add(weight.into()))
        };
        let weights = [train::<DUEL>(2..=2, 2, 1), train::<CROWD>(3..=4, 2, 1)];
        assert_eq!(weights.map(fingerprint), [-1_346_853_772, -1_227_023]);
    }
}
