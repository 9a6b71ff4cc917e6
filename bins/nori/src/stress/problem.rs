//! What a stress test needs to know of a problem.

use std::fmt::Debug;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{Mistake, first_difference};

pub(crate) trait Problem: Sync {
    /// What one input file holds.
    type Case: Clone + Debug + Send;

    /// The largest input, in words.
    const LARGEST: &str;
    /// The command that explains the right answer to `case.in`.
    const EXPLAIN: &str;

    /// Valid cases within the contest's limits. A range of `usize` must not serve as a strategy
    /// here: proptest draws from it differently on 32-bit machines. Lengths of a `vec` are safe.
    fn cases(scale: Scale) -> impl Strategy<Value = Self::Case>;

    /// The valid cases one step smaller, the largest steps first.
    fn smaller(case: Self::Case) -> impl Iterator<Item = Self::Case>;

    fn input(case: &Self::Case) -> String;

    /// The judge's output.
    fn answer(case: &Self::Case) -> String;

    /// The first thing wrong with a solution's output.
    fn mistake(&self, case: &Self::Case, output: &str) -> Option<Mistake> {
        first_difference(&Self::answer(case), output)
    }
}

/// How large a case is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scale {
    Tiny,
    Small,
    Medium,
    /// Of any size that the contest allows.
    Large,
    /// At every one of the contest's limits.
    Largest,
}

/// The case with this index among a seed's.
pub(super) fn draw<P: Problem>(seed: u64, index: u64, scale: Scale) -> P::Case {
    let key = [seed, index, 0, 0].map(u64::to_le_bytes);
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, key.as_flattened());
    let tree = P::cases(scale).new_tree(&mut TestRunner::new_with_rng(Config::default(), rng));
    tree.expect("the strategies reject nothing").current()
}
