//! Sees to it that no process of a solution outlives its run.
//!
//! A run has a process group of its own, which is killed at its end. Linux also hands us the orphans
//! that left their group, such as daemons. Where there are no groups, only the program itself is ended.

use std::io;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard};

use wait4::Wait4;

#[derive(Debug)]
pub(super) struct Processes {
    /// The runs under way, each by its first process, which leads its group.
    running: Mutex<Vec<u32>>,
    /// Children that a shell left us, as `2> >(tee log)` does. They are not ours to end.
    inherited: Vec<u32>,
}

impl Processes {
    /// From now on, a signal that ends us ends all the runs first.
    pub(super) fn supervise() -> io::Result<Arc<Self>> {
        system::adopt_orphans();
        let processes = Arc::new(Self { running: Mutex::default(), inherited: system::children() });
        // Elsewhere, Ctrl-C reaches every process of the console by itself.
        #[cfg(unix)]
        {
            let processes = Arc::clone(&processes);
            super::signals::notice_children();
            super::signals::before_dying(move || processes.end_all())?;
        }
        Ok(processes)
    }

    pub(super) fn start(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = self.running();
        command.spawn().inspect(|child| running.push(child.id()))
    }

    /// Ends what is left of a run, whether or not `child` has been waited for.
    pub(super) fn end(&self, mut child: Child) {
        let mut running = self.running();
        system::kill_group(child.id());
        if let Ok(None) = child.try_wait4() {
            // These fail only if it has ended already.
            let _ = child.kill().and_then(|()| child.wait());
        }
        running.retain(|&leader| leader != child.id());
        self.end_orphans(&running);
    }

    #[cfg(unix)]
    fn end_all(&self) {
        let running = self.running();
        running.iter().for_each(|&leader| system::kill_group(leader));
        running.iter().for_each(|&leader| system::kill_and_wait(leader));
        self.end_orphans(&[]);
        // The lock is never given back, so no new run starts, and no killed one counts as a crash.
        std::mem::forget(running);
    }

    /// Each orphan that ends may leave us orphans of its own.
    fn end_orphans(&self, running: &[u32]) {
        let is_orphan = |child: &u32| {
            let is_in_a_run = system::group(*child).is_some_and(|leader| running.contains(&leader));
            !(is_in_a_run || running.contains(child) || self.inherited.contains(child))
        };
        while let Some(orphan) = system::children().into_iter().find(is_orphan) {
            system::kill_and_wait(orphan);
        }
    }

    fn running(&self) -> MutexGuard<'_, Vec<u32>> {
        self.running.lock().expect("no holder of the lock panics")
    }
}

/// A call on a process fails only if that process is gone, which is what we want.
#[cfg(unix)]
mod system {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub(super) fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Linux lists adopted and inherited children under the main thread.
    pub(super) fn children() -> Vec<u32> {
        let list = format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(list).unwrap_or_default();
        list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
    }

    pub(super) fn group(id: u32) -> Option<u32> {
        process::getpgid(Some(pid(id))).ok().map(|leader| leader.as_raw_pid().cast_unsigned())
    }

    pub(super) fn kill_group(leader: u32) {
        let _ = process::kill_process_group(pid(leader), Signal::KILL);
    }

    pub(super) fn kill_and_wait(child: u32) {
        let _ = process::kill_process(pid(child), Signal::KILL);
        let _ = process::waitpid(Some(pid(child)), WaitOptions::empty());
    }

    fn pid(id: u32) -> Pid {
        Pid::from_raw(id.cast_signed()).expect("a process's id is positive")
    }
}

#[cfg(not(unix))]
mod system {
    pub(super) fn adopt_orphans() {}

    pub(super) fn children() -> Vec<u32> {
        Vec::new()
    }

    pub(super) fn group(_: u32) -> Option<u32> {
        None
    }

    pub(super) fn kill_group(_: u32) {}

    pub(super) fn kill_and_wait(_: u32) {}
}
