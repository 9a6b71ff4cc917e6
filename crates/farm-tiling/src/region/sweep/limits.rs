//! What a sweep may use: steps and memory.
//!
//! Bytes are reckoned by the sizes of a 64-bit machine, so that a sweep fits or fails alike on all.

use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use crate::region::Region;
use crate::region::budget::{Budget, OutOfSteps};

impl Region {
    /// The bytes that the tables of a search may take: 256 MiB.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// The steps that counting, or setting up to draw at random, may take: 2 billion, which is some
    /// tens of seconds.
    pub const DEFAULT_COUNT_BUDGET: u64 = 2_000_000_000;
}

/// The limit that a sweep would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Memory,
    Steps,
}

impl From<OutOfSteps> for Limit {
    fn from(OutOfSteps: OutOfSteps) -> Self {
        Self::Steps
    }
}

/// The bytes of `memory` that tables may fill. The rest is for the gaps that an allocator leaves.
pub(crate) fn usable(memory: usize) -> usize {
    memory - memory / 8
}

/// The steps and bytes that are left for one stretch, as threads share them. Both are taken before
/// they are used.
#[derive(Debug)]
pub(super) struct SharedLimits {
    steps: AtomicUsize,
    bytes: AtomicUsize,
    fewest_bytes: AtomicUsize,
}

impl SharedLimits {
    /// Lets `work` draw on `budget` and on `bytes`. Gives the most bytes that it held at once.
    pub(super) fn lend(
        budget: &mut Budget,
        bytes: usize,
        work: impl FnOnce(&Self) -> Result<(), Limit>,
    ) -> Result<usize, Limit> {
        let steps = usize::try_from(budget.left()).unwrap_or(usize::MAX);
        let shared = Self { steps: steps.into(), bytes: bytes.into(), fewest_bytes: bytes.into() };
        let result = work(&shared);
        budget.charge((steps - shared.steps.into_inner()) as u64);
        result.map(|()| bytes - shared.fewest_bytes.into_inner())
    }

    pub(super) fn spend(&self, steps: usize) -> Result<(), Limit> {
        take(&self.steps, steps).map(drop).ok_or(Limit::Steps)
    }

    pub(super) fn hold(&self, bytes: usize) -> Result<(), Limit> {
        let left = take(&self.bytes, bytes).ok_or(Limit::Memory)?;
        // Reading is far cheaper than an atomic write.
        if left < self.fewest_bytes.load(Relaxed) {
            self.fewest_bytes.fetch_min(left, Relaxed);
        }
        Ok(())
    }

    pub(super) fn release(&self, bytes: usize) {
        self.bytes.fetch_add(bytes, Relaxed);
    }
}

/// What is left of `stock` after taking `amount`, if there is that much.
fn take(stock: &AtomicUsize, amount: usize) -> Option<usize> {
    let before = stock.try_update(Relaxed, Relaxed, |left| left.checked_sub(amount)).ok()?;
    Some(before - amount)
}
