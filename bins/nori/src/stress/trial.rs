//! One case, put to the solution.

use std::time::Duration;

use super::problem::{Mistake, Problem};
use super::solution::{Ending, Run, Solution};
use crate::shell::Failure;

/// A case that the solution got wrong.
#[derive(Clone, Debug)]
pub(super) struct Broken<Case> {
    pub(super) case: Case,
    pub(super) run: Run,
    /// There is one unless the solution printed the right answer and then crashed or hung.
    pub(super) mistake: Option<Mistake>,
}

pub(super) enum Trial<Case> {
    Passed { took: Duration },
    Failed(Broken<Case>),
}

pub(super) fn trial<P: Problem>(
    problem: &P,
    solution: &Solution,
    case: P::Case,
) -> Result<Trial<P::Case>, Failure> {
    let run = solution.run(&P::input(&case))?;
    Ok(match (run.ending, problem.mistake(&case, &run.stdout)) {
        (Ending::Finished, None) => Trial::Passed { took: run.took },
        (_, mistake) => Trial::Failed(Broken { case, run, mistake }),
    })
}
