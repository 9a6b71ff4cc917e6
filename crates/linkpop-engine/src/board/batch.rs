//! Many boards on two cores.

use std::sync::Mutex;
use std::thread;

use crate::Board;

/// Fewer cells are played out before a second thread would be running.
const CELLS_WORTH_A_THREAD: usize = 4000;

/// Calls [`Board::play_out`] on every board, with the help of a second thread if they hold at least
/// 4,000 cells. If no thread can be started, the caller's does all the work.
/// Needs the feature `std`.
///
/// ```
/// # use linkpop_engine::{Board, play_out_all};
/// let mut boards: [Board; 2] = ["AS BS AS".parse()?, "AR BS BS".parse()?];
/// play_out_all(&mut boards);
/// assert_eq!(boards.map(|board| board.to_string()), [".B.", "..A"]);
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
pub fn play_out_all(boards: &mut [Board]) {
    let cells: usize = boards.iter().map(|board| board.size().area()).sum();
    let queue = Mutex::new(boards.iter_mut());
    let work = || core::iter::from_fn(|| queue.lock().ok()?.next()).for_each(Board::play_out);
    thread::scope(|scope| {
        if cells >= CELLS_WORTH_A_THREAD {
            let _ = thread::Builder::new().spawn_scoped(scope, on_another_core(work));
            // The new thread can leave this core only once it has had a turn on it.
            thread::yield_now();
        }
        work();
    });
}

/// Linux may start a thread on its parent's core, and take longer to move it than a contest's input
/// lasts. If the move fails, as it does with one core, the work only takes longer.
#[cfg(all(feature = "affinity", target_os = "linux"))]
fn on_another_core(work: impl FnOnce() + Send) -> impl FnOnce() + Send {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let this_core = sched_getcpu();
    move || {
        if let Ok(mut cores) = sched_getaffinity(None)
            && this_core < CpuSet::MAX_CPU
        {
            cores.unset(this_core);
            let _ = sched_setaffinity(None, &cores);
        }
        work();
    }
}

#[cfg(not(all(feature = "affinity", target_os = "linux")))]
use core::convert::identity as on_another_core;
