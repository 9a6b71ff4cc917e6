//! From a failure to the smallest one of its kind.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use proptest::strategy::{Just, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::problem::Problem;
use super::solution::{Ending, Solution};
use super::trial::{Broken, Trial, trial};
use crate::shell::Failure;

/// Runs on tiny inputs; a larger input counts as several. This ends the polishing of a case that has
/// to stay large, at the same step on every machine.
const BUDGET: usize = 4000;
/// For solutions so slow that the budget would last minutes.
const PATIENCE: Duration = Duration::from_secs(30);
/// A run is taken to hang after this long, or after ten times the slowest pass.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(100);

pub(super) struct Smallest<Case> {
    pub(super) broken: Broken<Case>,
    /// Whether every smaller step was tried.
    pub(super) is_minimal: bool,
}

pub(super) fn shrink<P: Problem>(
    problem: &P,
    solution: &Solution,
    first: Broken<P::Case>,
    slowest_pass: Duration,
    progress: &ProgressBar,
) -> Result<Smallest<P::Case>, Failure> {
    // Waiting out each hang would take long, so only the last one gets the full time.
    let timeout = SHORTEST_TIMEOUT.max(10 * slowest_pass);
    if matches!(first.run.ending, Ending::TimedOut(full) if timeout < full) {
        let hasty = solution.with_timeout(timeout);
        let Smallest { broken, is_minimal } = descend(problem, &hasty, first.clone(), progress)?;
        if let Some(broken) = failing_like(&first, trial(problem, solution, broken.case)?) {
            return Ok(Smallest { broken, is_minimal });
        }
    }
    descend(problem, solution, first, progress)
}

fn descend<P: Problem>(
    problem: &P,
    solution: &Solution,
    mut broken: Broken<P::Case>,
    progress: &ProgressBar,
) -> Result<Smallest<P::Case>, Failure> {
    let strategy = greedy_shrink::shrinking(Just(broken.case.clone()), P::smaller);
    let mut steps =
        strategy.new_tree(&mut TestRunner::deterministic()).expect("`Just` cannot fail");
    let start = Instant::now();
    let mut spent = 0;
    let mut has_step = steps.simplify();
    while has_step && spent < BUDGET && start.elapsed() < PATIENCE {
        let case = steps.current();
        let bytes = P::input(&case).len();
        spent += 1 + bytes.isqrt() / 16;
        progress.set_message(format!("{bytes} bytes"));
        has_step = match failing_like(&broken, trial(problem, solution, case)?) {
            Some(smaller) => {
                broken = smaller;
                steps.simplify()
            }
            None => steps.complicate(),
        };
    }
    Ok(Smallest { broken, is_minimal: !has_step })
}

fn failing_like<Case>(known: &Broken<Case>, trial: Trial<Case>) -> Option<Broken<Case>> {
    let Trial::Failed(broken) = trial else { return None };
    (discriminant(&broken.run.ending) == discriminant(&known.run.ending)).then_some(broken)
}
