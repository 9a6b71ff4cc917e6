//! Keeps tables within their [`Limits`], on one thread or several.

use alloc::vec::Vec;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::Limits;

impl Limits {
    /// The bytes that tables may fill. The rest is for the gaps that an allocator leaves between them.
    pub(super) fn usable_memory(self) -> usize {
        self.memory - self.memory / 8
    }
}

/// The limit that a sweep would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Memory,
    Steps,
}

/// The steps and bytes that are left, shared by all threads. Both are taken before they are used.
#[derive(Debug)]
pub(super) struct Meter {
    first_steps: usize,
    steps: AtomicUsize,
    bytes: AtomicUsize,
    fewest_bytes: AtomicUsize,
}

impl Meter {
    pub(super) fn new(steps: u64, bytes: usize) -> Self {
        let steps = usize::try_from(steps).unwrap_or(usize::MAX);
        Self {
            first_steps: steps,
            steps: steps.into(),
            bytes: bytes.into(),
            fewest_bytes: bytes.into(),
        }
    }

    pub(super) fn spend(&self, steps: usize) -> Result<(), Limit> {
        take(&self.steps, steps).map(drop).ok_or(Limit::Steps)
    }

    pub(super) fn hold(&self, bytes: usize) -> Result<(), Limit> {
        let left = take(&self.bytes, bytes).ok_or(Limit::Memory)?;
        if left < self.bytes_to_spare() {
            self.fewest_bytes.fetch_min(left, Relaxed);
        }
        Ok(())
    }

    pub(super) fn release(&self, bytes: usize) {
        self.bytes.fetch_add(bytes, Relaxed);
    }

    pub(super) fn steps_spent(&self) -> u64 {
        (self.first_steps - self.steps.load(Relaxed)) as u64
    }

    /// The bytes that were left when most were held.
    pub(super) fn bytes_to_spare(&self) -> usize {
        self.fewest_bytes.load(Relaxed)
    }
}

/// What is left of `stock` after taking `amount`, if there is that much.
fn take(stock: &AtomicUsize, amount: usize) -> Option<usize> {
    let before = stock.try_update(Relaxed, Relaxed, |left| left.checked_sub(amount)).ok()?;
    Some(before - amount)
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Threads {
    One,
    /// Those of the caller's rayon pool.
    #[cfg(feature = "rayon")]
    Pool,
}

impl Threads {
    /// Does `work` on each job. Threads take more memory than one does, so what they leave undone is
    /// then given to `work` again, on one.
    pub(super) fn finish_each<Job: Send>(
        self,
        jobs: &mut [Job],
        work: impl Fn(&mut Job) -> Result<(), Limit> + Send + Sync,
    ) -> Result<(), Limit> {
        match self {
            #[cfg(feature = "rayon")]
            Self::Pool if jobs.len() > 1 && jobs.par_iter_mut().try_for_each(&work).is_ok() => {
                Ok(())
            }
            _ => jobs.iter_mut().try_for_each(work),
        }
    }

    /// The results of `work`, in the order of `jobs`.
    pub(super) fn map<Job: Send, Done: Send>(
        self,
        jobs: Vec<Job>,
        work: impl Fn(Job) -> Result<Done, Limit> + Send + Sync,
    ) -> Result<Vec<Done>, Limit> {
        match self {
            #[cfg(feature = "rayon")]
            Self::Pool if jobs.len() > 1 => jobs.into_par_iter().map(work).collect(),
            _ => jobs.into_iter().map(work).collect(),
        }
    }
}
