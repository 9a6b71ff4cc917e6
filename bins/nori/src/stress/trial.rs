//! One case, put to the solution.

use std::mem::discriminant;
use std::time::Duration;

use super::solution::{Ending, Run, Solution};
use super::{Mistake, Problem};
use crate::shell::Failure;

pub(super) enum Trial<Case> {
    Passed { cpu_time: Duration },
    Failed(Counterexample<Case>),
}

impl<Case> Trial<Case> {
    pub(super) fn run<P: Problem<Case = Case>>(
        problem: &P,
        solution: &Solution,
        case: Case,
    ) -> Result<Self, Failure> {
        let run = solution.run(&P::input(&case))?;
        Ok(match (run.ending, problem.mistake(&case, &run.stdout)) {
            (Ending::Finished { cpu_time }, None) => Self::Passed { cpu_time },
            (_, mistake) => Self::Failed(Counterexample { case, run, mistake }),
        })
    }

    /// A time-out may be the machine's doing, so a second run decides. No other may be under way.
    pub(super) fn confirm(
        self,
        problem: &impl Problem<Case = Case>,
        solution: &Solution,
    ) -> Result<Self, Failure> {
        match self {
            Self::Failed(failed) if failed.is_time_out() => {
                Self::run(problem, solution, failed.case)
            }
            other => Ok(other),
        }
    }
}

/// A case on which the solution failed.
#[derive(Clone, Debug)]
pub(super) struct Counterexample<Case> {
    pub(super) case: Case,
    pub(super) run: Run,
    /// There is one unless the solution printed the right answer and then crashed or hung.
    pub(super) mistake: Option<Mistake>,
}

impl<Case> Counterexample<Case> {
    pub(super) fn is_time_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_))
    }

    /// The failure on `case`, if there is one and it is of the same kind as this.
    pub(super) fn reproduce(
        &self,
        problem: &impl Problem<Case = Case>,
        solution: &Solution,
        case: Case,
    ) -> Result<Option<Self>, Failure> {
        let kind = |failed: &Self| discriminant(&failed.run.ending);
        Ok(match Trial::run(problem, solution, case)?.confirm(problem, solution)? {
            Trial::Failed(failed) if kind(&failed) == kind(self) => Some(failed),
            _ => None,
        })
    }
}
