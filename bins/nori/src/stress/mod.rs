//! `nori farm|linkpop|yut stress`: finds an input that breaks a solution, and shrinks it.
//!
//! ```text
//! problem ──cases──► hunt ──first failure──► shrink ──smallest failure──► report
//!                      └───────► trial ◄───────┘
//!                                  └──► solution ──► processes
//! ```

mod hunt;
mod problem;
mod processes;
mod report;
mod shrink;
mod solution;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use clap::value_parser;

use crate::shell::{Failure, Output, Seed, notice, spinner};
use hunt::hunt;
pub(crate) use problem::{Mistake, Problem, Scale, first_difference};
use shrink::shrink;
use solution::Solution;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    seed: Seed,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..))]
    cases: u64,
    /// How long the solution may take for one input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// The solution and its arguments. It is started with no shell, and reads standard input.
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Arguments {
    pub(crate) fn run<P: Problem>(self, problem: &P, out: &mut Output) -> Result<(), Failure> {
        let seed = self.seed.value();
        let solution = Solution::new(self.command, self.timeout)?;
        let hunt = hunt(problem, &solution, seed, self.cases)?;
        let Some((index, first)) = hunt.failure else {
            notice(report::no_failure::<P>(seed, self.cases, hunt.slowest_pass));
            return Ok(());
        };
        let progress = spinner(report::failure(seed, index, &first) + "; shrinking:");
        let smallest = shrink(problem, &solution, first, hunt.slowest_pass, &progress)?;
        drop(progress);
        notice(report::headline(seed, index, &smallest));
        let input = P::input(&smallest.broken.case);
        let printed = out.write_all(input.as_bytes()).and_then(|()| out.flush());
        notice(report::details::<P>(&smallest.broken));
        // A closed pipe must not turn the failure into a success.
        Err(printed.err().map_or(Failure::silent(1), |error| Failure::from(error).with_code(1)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}
