//! From a failure to the smallest one of its kind, by greedy descent.

use std::time::{Duration, Instant};

use proptest::strategy::{Just, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::problem::Problem;
use super::trial::{Counterexample, Tester};
use crate::shell::{Failure, spinner};

/// Runs on tiny inputs; a larger input counts as several. This ends the polishing of a case that has
/// to stay large, at the same step on every machine.
const BUDGET: usize = 4000;
/// For solutions so slow that the budget would last minutes.
const PATIENCE: Duration = Duration::from_secs(30);
/// A run is taken to hang after this long, or after ten times the slowest pass.
const SHORTEST_LIMIT: Duration = Duration::from_millis(100);

/// How shrinking ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shrunk {
    /// Every smaller step was tried.
    Fully,
    Partly,
    /// The same input does not always give this failure.
    DidNotRepeat,
}

/// `title` describes the `first` failure while the user waits.
pub(super) fn shrink<P: Problem>(
    tester: &Tester<P>,
    first: Counterexample<P::Case>,
    slowest_pass: Duration,
    title: &str,
) -> Result<(Counterexample<P::Case>, Shrunk), Failure> {
    let progress = spinner();
    let show = |bytes| progress.set_message(format!("{title}; shrinking: {bytes} bytes"));
    let repeat =
        |failed: &Counterexample<P::Case>| tester.reproduce(failed.run.ending, failed.case.clone());

    if first.is_time_out() {
        // Waiting out each hang would take long, so only the last one gets the full time.
        if let Some(solution) = tester.solution.tightened(SHORTEST_LIMIT.max(10 * slowest_pass)) {
            let (smallest, how) = descend(&Tester { solution, ..*tester }, first.clone(), show)?;
            if let Some(smallest) = repeat(&smallest)? {
                return Ok((smallest, how));
            }
        }
        return descend(tester, first, show);
    }
    if repeat(&first)?.is_none() {
        return Ok((first, Shrunk::DidNotRepeat));
    }
    let (smallest, how) = descend(tester, first, show)?;
    let how = if repeat(&smallest)?.is_some() { how } else { Shrunk::DidNotRepeat };
    Ok((smallest, how))
}

fn descend<P: Problem>(
    tester: &Tester<P>,
    mut smallest: Counterexample<P::Case>,
    show_size: impl Fn(usize),
) -> Result<(Counterexample<P::Case>, Shrunk), Failure> {
    let strategy = greedy_shrink::shrinking(Just(smallest.case.clone()), P::smaller);
    let mut steps =
        strategy.new_tree(&mut TestRunner::deterministic()).expect("`Just` cannot fail");
    let start = Instant::now();
    let mut spent = 0;
    let mut has_step = steps.simplify();
    while has_step && spent < BUDGET && start.elapsed() < PATIENCE {
        let case = steps.current();
        let bytes = P::input(&case).len();
        spent += 1 + bytes.isqrt() / 16;
        show_size(bytes);
        has_step = match tester.reproduce(smallest.run.ending, case)? {
            Some(smaller) => {
                smallest = smaller;
                steps.simplify()
            }
            None => steps.complicate(),
        };
    }
    Ok((smallest, if has_step { Shrunk::Partly } else { Shrunk::Fully }))
}
