//! The progress line on standard error: a spinner with the time taken, or a command's own bar.
//!
//! A thread draws it once a command has run for a second, if standard error is a terminal. The line
//! must never mix with other text. So all output goes through a [`SharedWriter`], and all input
//! through [`waiting_for_input`]. Both hold the line's lock, which keeps that thread from drawing.

use std::io::{self, IsTerminal, Write};
use std::mem::DropGuard;
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How long the terminal is silent before the line appears.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
/// Time enough for the reader of a pipe to print what it got, as `tee` does.
const RELAY: Duration = Duration::from_millis(20);

const SPINNER: &str = "{spinner} {elapsed}  {wide_msg}";
const BAR: &str = "{spinner} {elapsed}  {wide_bar} {percent:>3}%  {eta} left";

struct Line {
    /// Its draw target is hidden whenever the line is off the screen.
    bar: ProgressBar,
    /// The earliest time to draw, or `None` if there is to be no more drawing.
    due: Option<Instant>,
}

impl Line {
    fn lock() -> MutexGuard<'static, Self> {
        static LINE: LazyLock<Mutex<Line>> = LazyLock::new(|| {
            Mutex::new(Line { bar: ProgressBar::hidden().with_style(style(SPINNER)), due: None })
        });
        LINE.lock().expect("no holder of the lock panics")
    }

    fn tick(&self) {
        if !is_in_foreground() {
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
        } else if self.due.is_some_and(|due| due <= Instant::now()) {
            if self.bar.is_hidden() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.tick();
        }
    }

    fn wipe(&self) {
        if !self.bar.is_hidden() {
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
            // A terminal that is gone needs no wiping.
            let _ = console::Term::stderr().clear_line();
        }
    }

    fn put_off(&mut self, delay: Duration) {
        self.due = self.due.map(|due| due.max(Instant::now() + delay));
    }
}

/// Shows progress, if standard error is a terminal, for as long as `command` runs.
pub(crate) fn with_progress<T>(command: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() {
        Line::lock().due = Some(Instant::now() + DELAY);
        // If there is no thread to be had, the command can do without the line.
        let _ = thread::Builder::new().spawn(|| {
            loop {
                thread::sleep(TICK);
                Line::lock().tick();
            }
        });
    }
    let result = command();
    let mut line = Line::lock();
    line.wipe();
    line.due = None;
    result
}

/// Shows nothing during `read`, as a person may be typing. The time taken starts anew after it.
pub(crate) fn waiting_for_input<T>(read: impl FnOnce() -> T) -> T {
    let mut line = Line::lock();
    line.wipe();
    let input = read();
    line.bar.reset_elapsed();
    line.put_off(DELAY);
    input
}

/// What a command adds to the line. When it is dropped, the plain spinner is back.
pub(crate) type Progress = DropGuard<ProgressBar, fn(ProgressBar)>;

/// A bar of `steps` steps.
pub(crate) fn progress_bar(steps: u64) -> Progress {
    let bar = spinner();
    bar.set_length(steps);
    bar.set_position(0);
    bar.reset_eta();
    bar.set_style(style(BAR));
    bar
}

/// The spinner, for a command that sets a message beside it.
pub(crate) fn spinner() -> Progress {
    DropGuard::new(Line::lock().bar.clone(), |bar| {
        bar.set_style(style(SPINNER));
        bar.set_message("");
    })
}

/// A stream whose text may end up on the same terminal as the line.
#[derive(Debug)]
pub(super) struct SharedWriter<W> {
    stream: W,
    is_terminal: bool,
    last_write: Option<Instant>,
}

impl<W> SharedWriter<W> {
    pub(super) fn new(is_terminal: bool, stream: W) -> Self {
        Self { stream, is_terminal, last_write: None }
    }

    /// Whether writes to a pipe or a file come so fast that the line would never be seen if it gave
    /// way to each. A write that had to wait, as for a pager, ends such a flow.
    fn is_flowing(&self) -> bool {
        !self.is_terminal && self.last_write.is_some_and(|last| last.elapsed() < RELAY)
    }

    fn giving_way<T>(&mut self, write: impl FnOnce(&mut W) -> T) -> T {
        let mut line = Line::lock();
        if !self.is_flowing() {
            line.wipe();
        }
        let result = write(&mut self.stream);
        if !self.is_flowing() {
            line.put_off(if self.is_terminal { DELAY } else { RELAY });
        }
        self.last_write = Some(Instant::now());
        result
    }
}

impl<W: Write> Write for SharedWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.giving_way(|stream| stream.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.giving_way(W::flush)
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

/// A job in the background would draw over the shell's prompt.
fn is_in_foreground() -> bool {
    cfg_select! {
        unix => {
            let job = rustix::termios::tcgetpgrp(io::stderr()).ok();
            job.is_none_or(|job| job == rustix::process::getpgrp())
        }
        _ => true,
    }
}
