//! `nori farm|linkpop|yut stress`: finds an input that breaks a solution, and shrinks it.
//!
//! This is property-based testing of a program, with the judge as the oracle.
//!
//! ```text
//! problem ──cases──► search ──first failure──► shrink ──smallest failure──► report
//!                       └───────► trial ◄───────┘
//!                                   └──► solution ──► processes, signals, usage
//! ```

mod mistake;
mod problem;
mod processes;
mod report;
mod search;
mod shrink;
#[cfg(unix)]
mod signals;
mod solution;
mod trial;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use clap::value_parser;

use crate::shell::{Failure, Output, Seed, notice};
pub(crate) use mistake::{Mistake, first_difference};
pub(crate) use problem::{Problem, Scale};
use search::search;
use shrink::shrink;
use solution::Solution;
use trial::Tester;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    seed: Seed,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..))]
    cases: u64,
    /// The CPU time that the solution may use for one input. It may wait three times as long.
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// The solution and its arguments. It is started with no shell, and reads standard input.
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Arguments {
    pub(crate) fn run<P: Problem>(self, problem: &P, out: &mut Output) -> Result<(), Failure> {
        hide_proptest_settings();
        let seed = self.seed.value();
        let tester = Tester { problem, solution: Solution::new(self.command, self.timeout)? };
        let found = search(&tester, seed, self.cases)?;
        let Some((index, first)) = found.failure else {
            notice(report::no_failure::<P>(seed, self.cases, found.slowest_pass));
            return Ok(());
        };
        let title = report::title(seed, index, &first);
        let (smallest, how) = shrink(&tester, first, found.slowest_pass, &title)?;
        notice(report::headline(&report::title(seed, index, &smallest), how));
        let printed = out.write_all(P::input(&smallest.case).as_bytes()).and_then(|()| out.flush());
        notice(report::details::<P>(&smallest, how));
        // A closed pipe must not turn the failure into a success.
        Err(printed.err().map_or(Failure::silent(1), |error| Failure::from(error).with_code(1)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}

/// proptest has no way to make a runner that does not read these, and remark on them.
#[expect(unsafe_code)]
fn hide_proptest_settings() {
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"PROPTEST_") {
            // SAFETY: The only other thread so far draws the progress line, and it reads the
            // environment only through `std::env`, which takes a lock.
            unsafe { std::env::remove_var(name) };
        }
    }
}
