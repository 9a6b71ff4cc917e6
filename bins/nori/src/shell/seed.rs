//! Where a command's randomness comes from.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::notice;

/// The `--seed` option.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Seed {
    /// The same seed gives the same result [default: random, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// ChaCha8, whose stream is the same on every platform. A fresh seed is announced, so that the
    /// run can be repeated.
    pub(crate) fn rng(self) -> ChaCha8Rng {
        let seed = self.value();
        if self.seed.is_none() {
            notice(format_args!("seed: {seed}"));
        }
        ChaCha8Rng::seed_from_u64(seed)
    }

    /// The seed given, or a fresh one that the caller must announce.
    pub(crate) fn value(self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}
