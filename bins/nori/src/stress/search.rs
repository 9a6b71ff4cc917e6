//! The search for a first failure.
//!
//! Each case has a random stream of its own, and the failure with the lowest number counts. So the
//! result does not depend on how the cores share the cases.
//!
//! All cores run cases until one fails. Once they have all stopped, the failures are confirmed in
//! order, with nothing else running. If none holds, the cores go on where they left off.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;
use std::{mem, thread};

use super::problem::{Problem, Scale, draw};
use super::trial::{Counterexample, Tester, Trial};
use crate::shell::{Failure, Progress, progress_bar};

/// The cases grow to the largest within this many, and then start small again.
const ROUND: u64 = 1000;

pub(super) struct Found<Case> {
    /// The first failure, with its case's index.
    pub(super) failure: Option<(u64, Counterexample<Case>)>,
    /// In CPU time.
    pub(super) slowest_pass: Duration,
}

pub(super) fn search<P: Problem>(
    tester: &Tester<P>,
    seed: u64,
    cases: u64,
) -> Result<Found<P::Case>, Failure> {
    let mut state = State {
        untried: 0..cases,
        unconfirmed: BTreeMap::new(),
        slowest_pass: Duration::ZERO,
        bar: progress_bar(cases),
    };
    while !state.untried.is_empty() {
        state.run_until_failure(|index| tester.run(draw::<P>(seed, index, scale(index, cases))))?;
        for (index, failed) in mem::take(&mut state.unconfirmed) {
            match tester.confirm(Trial::Failed(failed))? {
                Trial::Failed(failed) => {
                    let failure = Some((index, failed));
                    return Ok(Found { failure, slowest_pass: state.slowest_pass });
                }
                passed => state.record(index, passed),
            }
        }
    }
    Ok(Found { failure: None, slowest_pass: state.slowest_pass })
}

struct State<Case> {
    untried: Range<u64>,
    unconfirmed: BTreeMap<u64, Counterexample<Case>>,
    slowest_pass: Duration,
    bar: Progress,
}

impl<Case: Send> State<Case> {
    fn run_until_failure(
        &mut self,
        trial: impl Fn(u64) -> Result<Trial<Case>, Failure> + Sync,
    ) -> Result<(), Failure> {
        let state = Mutex::new(self);
        let shared = || state.lock().expect("no worker panics");
        let work = || {
            while let Some(index) = { shared().next_index() } {
                // An error leaves the other workers nothing to do.
                let trial = trial(index).inspect_err(|_| shared().untried = 0..0)?;
                shared().record(index, trial);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
        })
    }

    fn next_index(&mut self) -> Option<u64> {
        if self.unconfirmed.is_empty() { self.untried.next() } else { None }
    }

    fn record(&mut self, index: u64, trial: Trial<Case>) {
        match trial {
            Trial::Passed { cpu_time } => {
                self.slowest_pass = self.slowest_pass.max(cpu_time);
                self.bar.inc(1);
            }
            Trial::Failed(failed) => {
                self.unconfirmed.insert(index, failed);
            }
        }
    }
}

/// A fault is best met on the smallest cases that show it, as shrinking only finds ones nearby. The
/// last case is always the largest.
fn scale(index: u64, cases: u64) -> Scale {
    let round = (cases - index / ROUND * ROUND).min(ROUND);
    match (index % ROUND + 1) * 1000 / round {
        ..=150 => Scale::Tiny,
        151..=400 => Scale::Small,
        401..=970 => Scale::Medium,
        971..=998 => Scale::Large,
        999.. => Scale::Largest,
    }
}
