//! What a stress test needs to know of a problem.

use std::fmt::Debug;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub(crate) trait Problem: Sync {
    /// What one input file holds.
    type Case: Clone + Debug + Send;

    /// The largest input, in words.
    const LARGEST: &str;
    /// The command that explains the right answer to `case.in`.
    const EXPLAIN: &str;

    /// Valid cases within the contest's limits.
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

/// A place in a solution's output, counted from 0, and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The checker's message, if the output need not be the judge's.
    pub(crate) reason: Option<String>,
}

/// Line ends and trailing space make no difference.
pub(crate) fn first_difference(answer: &str, output: &str) -> Option<Mistake> {
    let [answer, output] = [answer, output].map(lines);
    let line = (0..answer.len().max(output.len())).find(|&n| answer.get(n) != output.get(n))?;
    let [right, wrong] = [answer, output].map(|lines| lines.get(line).copied().unwrap_or_default());
    let column =
        right.chars().zip(wrong.chars()).take_while(|(right, wrong)| right == wrong).count();
    Some(Mistake { line, column, reason: None })
}

/// The lines of an output, without their trailing space and without blank lines at the end.
pub(super) fn lines(text: &str) -> Vec<&str> {
    let lines = text.trim_ascii_end().lines().flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).collect()
}
