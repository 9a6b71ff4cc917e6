//! Runs the jobs of a sweep on one thread or on several.

use alloc::vec::Vec;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::Limit;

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
