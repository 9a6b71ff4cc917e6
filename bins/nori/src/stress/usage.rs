//! What a program that is still running does with the CPU, as Linux tells it in `/proc`.

use std::time::Duration;

/// The use of a process and all its descendants. Where the system does not tell, it is none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) cpu_time: Duration,
    /// Whether any thread runs, or would if a core were free.
    pub(super) is_runnable: bool,
}

impl Usage {
    #[cfg(not(target_os = "linux"))]
    pub(super) fn of(_: u32) -> Self {
        Self::default()
    }

    #[cfg(target_os = "linux")]
    pub(super) fn of(process: u32) -> Self {
        use std::fs;
        use std::path::{Path, PathBuf};

        // A process may end at any moment, and then has no files.
        let read = |folder: &Path, file| {
            String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
        };
        let mut ticks = 0;
        let mut is_runnable = false;
        let mut unvisited = vec![process.to_string()];
        while let Some(id) = unvisited.pop() {
            let process = PathBuf::from("/proc").join(id);
            // Fields 14 to 17: user and system time, its own and that of the children it waited for.
            let stat = read(&process, "stat");
            ticks += fields_from(14, &stat).take(4).flat_map(str::parse::<u64>).sum::<u64>();
            for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
                let thread = thread.path();
                is_runnable |= fields_from(3, &read(&thread, "stat")).next() == Some("R");
                unvisited.extend(read(&thread, "children").split_whitespace().map(String::from));
            }
        }
        let millis = ticks * 1000 / rustix::param::clock_ticks_per_second();
        Self { cpu_time: Duration::from_millis(millis), is_runnable }
    }
}

/// The fields of a `stat` file from number `first` on, counted from 1 as in proc(5). The second is
/// the program's name in brackets, which may hold anything.
#[cfg(target_os = "linux")]
fn fields_from(first: usize, stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit_once(')').unwrap_or_default().1.split_whitespace().skip(first - 3)
}
