use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::notice;

/// The `--seed` option.
#[derive(Debug, clap::Args)]
pub(crate) struct Seed {
    /// The same seed gives the same result [default: random, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// ChaCha8, whose stream is the same on every platform. A fresh seed is announced, so that the
    /// run can be repeated.
    pub(crate) fn rng(self) -> ChaCha8Rng {
        let seed = self.seed.unwrap_or_else(|| {
            let seed = u64::from(rand::random::<u32>());
            notice(format_args!("seed: {seed}"));
            seed
        });
        ChaCha8Rng::seed_from_u64(seed)
    }
}
