//! Signals on Unix, for a program that has children to clean up after.

#![expect(unsafe_code, reason = "signal-hook can neither see nor undo that a signal is ignored")]

use std::ffi::c_int;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Runs `clean_up` when a signal tells us to end, and then dies by that signal. An exit code would
/// not do: a shell leaves its loop only if the command was killed.
///
/// A signal that our parent had us ignore, as `nohup` does, stays ignored.
pub(super) fn before_dying(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    let mut signals = Signals::new(fatal.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            clean_up();
            emulate_default_handler(signal).expect("the signal is a known one");
        }
    });
    Ok(())
}

/// If our parent left `SIGCHLD` ignored, the system would throw away each child's exit status.
pub(super) fn notice_children() {
    // SAFETY: The default action runs no code of ours.
    unsafe { libc::signal(SIGCHLD, libc::SIG_DFL) };
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: All zeros are a valid `sigaction`. With no new action, the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
