//! Sharing a few milliseconds of work with a second thread.

use std::sync::Mutex;
use std::thread;

/// Calls `job` on each item, from this thread and one more.
pub(crate) fn for_each<T: Send>(items: &mut [T], job: impl Fn(&mut T) + Sync) {
    let queue = Mutex::new(items.iter_mut());
    let work = || std::iter::from_fn(|| queue.lock().ok()?.next()).for_each(&job);
    let leave = leave_this_core();
    thread::scope(|scope| {
        // If no thread can be started, this one does all the work.
        let _ = thread::Builder::new().spawn_scoped(scope, || {
            leave();
            work();
        });
        // The new thread can leave this core only once it has had a turn on it.
        thread::yield_now();
        work();
    });
}

/// Returns a function that moves its caller to a core other than the present one.
///
/// Linux may start a thread on its parent's core, and take longer to move it than the whole job
/// lasts. If the move fails, as it does with one core, the job only takes longer.
#[cfg(target_os = "linux")]
fn leave_this_core() -> impl Fn() + Sync {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let core = sched_getcpu();
    move || {
        if let (Ok(mut cores), true) = (sched_getaffinity(None), core < CpuSet::MAX_CPU) {
            cores.unset(core);
            let _ = sched_setaffinity(None, &cores);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn leave_this_core() -> impl Fn() + Sync {
    || ()
}
