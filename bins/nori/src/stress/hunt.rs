//! The search for a first failure.
//!
//! Each case has a random stream of its own, and the failure with the lowest number counts. So the
//! result does not depend on how the cores share the cases.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use super::problem::{Problem, Scale, draw};
use super::solution::Solution;
use super::trial::{Broken, Trial, trial};
use crate::shell::{Failure, progress_bar};

/// The cases grow to the largest within this many, and then start small again.
const ROUND: u64 = 1000;

pub(super) struct Hunt<Case> {
    /// The first failure, with its case's index.
    pub(super) failure: Option<(u64, Broken<Case>)>,
    pub(super) slowest_pass: Duration,
    next: u64,
    /// No case from this one on is needed.
    end: u64,
}

pub(super) fn hunt<P: Problem>(
    problem: &P,
    solution: &Solution,
    seed: u64,
    cases: u64,
) -> Result<Hunt<P::Case>, Failure> {
    let hunt =
        Mutex::new(Hunt { failure: None, slowest_pass: Duration::ZERO, next: 0, end: cases });
    let shared = || hunt.lock().expect("no worker panics");
    let bar = progress_bar(cases);
    let work = || {
        while let Some(index) = { shared().take_index() } {
            let result = trial(problem, solution, draw::<P>(seed, index, scale(index, cases)));
            shared().record(index, result)?;
            bar.inc(1);
        }
        Ok::<(), Failure>(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    Ok(hunt.into_inner().expect("no worker panics"))
}

impl<Case> Hunt<Case> {
    fn take_index(&mut self) -> Option<u64> {
        let index = Some(self.next).filter(|&next| next < self.end)?;
        self.next += 1;
        Some(index)
    }

    fn record(&mut self, index: u64, result: Result<Trial<Case>, Failure>) -> Result<(), Failure> {
        match result.inspect_err(|_| self.end = 0)? {
            Trial::Passed { took } => self.slowest_pass = self.slowest_pass.max(took),
            Trial::Failed(broken) if index < self.end => {
                self.end = index;
                self.failure = Some((index, broken));
            }
            Trial::Failed(_) => {}
        }
        Ok(())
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
