//! All that the solver asks of threads. Without the feature `rayon` there is just the one.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Scratch space for each thread.
pub(super) fn one_each<T: Clone>(scratch: T) -> Vec<T> {
    #[cfg(feature = "rayon")]
    let threads = rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    let threads = 1;
    vec![scratch; threads]
}

/// Runs `work` in the pool, which saves waking the calling thread after each [`share`] within it.
pub(super) fn in_pool<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "rayon")]
    return rayon::scope(|_| work());
    #[cfg(not(feature = "rayon"))]
    work()
}

/// Does all the `jobs`. Each thread takes the next as soon as it is free.
pub(super) fn share<T: Send>(
    jobs: Range<usize>,
    scratch: &mut [T],
    work: impl Fn(usize, &mut T) + Sync,
) {
    let next = AtomicUsize::new(jobs.start);
    #[cfg(feature = "rayon")]
    let threads = scratch.par_iter_mut();
    #[cfg(not(feature = "rayon"))]
    let threads = scratch.iter_mut();
    threads.take(jobs.len()).for_each(|scratch| {
        while let job = next.fetch_add(1, Relaxed)
            && job < jobs.end
        {
            work(job, scratch);
        }
    });
}
