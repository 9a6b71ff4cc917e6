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
}

/// A solution, and the problem whose judge it must agree with.
pub(super) struct Tester<'a, P> {
    pub(super) problem: &'a P,
    pub(super) solution: Solution,
}

impl<P: Problem> Tester<'_, P> {
    pub(super) fn run(&self, case: P::Case) -> Result<Trial<P::Case>, Failure> {
        let run = self.solution.run(&P::input(&case))?;
        Ok(match (run.ending, self.problem.mistake(&case, &run.stdout)) {
            (Ending::Finished { cpu_time }, None) => Trial::Passed { cpu_time },
            (_, mistake) => Trial::Failed(Counterexample { case, run, mistake }),
        })
    }

    /// A time-out may be the machine's doing, so a second run decides. No other may be under way.
    pub(super) fn confirm(&self, trial: Trial<P::Case>) -> Result<Trial<P::Case>, Failure> {
        match trial {
            Trial::Failed(failed) if failed.is_time_out() => self.run(failed.case),
            other => Ok(other),
        }
    }

    /// The failure on `case`, if there is one and it ends in the same way as `ending`.
    pub(super) fn reproduce(
        &self,
        ending: Ending,
        case: P::Case,
    ) -> Result<Option<Counterexample<P::Case>>, Failure> {
        let is_alike = |run: &Run| discriminant(&run.ending) == discriminant(&ending);
        Ok(match self.confirm(self.run(case)?)? {
            Trial::Failed(failed) if is_alike(&failed.run) => Some(failed),
            _ => None,
        })
    }
}
