//! Runs a contestant's program, in bounded time and memory whatever it does.
//!
//! Its input is a file, as on a contest's server, so it need not be read. Each of its outputs has a
//! reader thread, so neither can fill up and stall it.
//!
//! As in a contest, the limit is on CPU time. A second, longer one ends a program that sleeps or waits.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use super::processes::Processes;
use super::usage::Usage;
use crate::shell::Failure;

/// Over ten times the longest right answer.
pub(super) const MAX_OUTPUT_BYTES: usize = 4 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 2000;
/// How long a pipe may stay open once all the processes that we know of have ended.
const GRACE: Duration = Duration::from_secs(2);
/// A solution may sleep or wait for so many times its limit of CPU time.
const WAIT_FACTOR: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Debug)]
pub(super) struct Solution {
    command: Vec<OsString>,
    cpu_limit: Duration,
    processes: Arc<Processes>,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Finished { cpu_time: Duration },
    Crashed(ExitStatus),
    TimedOut(Limit),
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    Cpu(Duration),
    Wait(Duration),
}

impl Solution {
    /// `command` is the program and its arguments.
    pub(super) fn new(command: Vec<OsString>, cpu_limit: Duration) -> Result<Self, Failure> {
        Ok(Self { command, cpu_limit, processes: Processes::supervise().map_err(Failure::new)? })
    }

    /// The same program with less time, if `cpu_limit` is less.
    pub(super) fn tightened(&self, cpu_limit: Duration) -> Option<Self> {
        (cpu_limit < self.cpu_limit).then(|| Self { cpu_limit, ..self.clone() })
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        let mut command = self.command(input).map_err(|error| {
            Failure::new(format_args!("cannot write an input to a temporary file: {error}"))
        })?;
        let mut child = self.processes.start(&mut command).map_err(|e| self.cannot_start(&e))?;
        let stdout = read_aside(child.stdout.take().expect("it is piped"), read_start);
        let stderr = read_aside(child.stderr.take().expect("it is piped"), read_end);
        let is_too_much = |bytes: &Vec<u8>| bytes.len() > MAX_OUTPUT_BYTES;

        let mut printed = None;
        let ending = self.await_ending(&mut child, || {
            printed = printed.take().or_else(|| stdout.try_recv().ok());
            printed.as_ref().is_some_and(is_too_much)
        });
        self.processes.end(child);

        let printed = printed.or_else(|| stdout.recv_timeout(GRACE).ok());
        let ending = match (ending, &printed) {
            (_, Some(bytes)) if is_too_much(bytes) => Ending::TooMuchOutput,
            (Ending::Finished { .. }, None) => Ending::TimedOut(Limit::Wait(GRACE)),
            (ending, _) => ending,
        };
        let text =
            |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
        Ok(Run { ending, stdout: text(printed), stderr: text(stderr.recv_timeout(GRACE).ok()) })
    }

    /// Waits until `child` exits or breaks a limit.
    fn await_ending(
        &self,
        child: &mut Child,
        mut printed_too_much: impl FnMut() -> bool,
    ) -> Ending {
        let wait_limit = self.cpu_limit.saturating_mul(WAIT_FACTOR);
        let start = Instant::now();
        // A sum of our own pauses, so that the time between Ctrl-Z and `fg` is no part of it.
        let mut waited = Duration::ZERO;
        loop {
            if let Ok(Some(ResUse { status, rusage })) = child.try_wait4() {
                return match rusage.utime + rusage.stime {
                    time if time > self.cpu_limit => Ending::TimedOut(Limit::Cpu(self.cpu_limit)),
                    cpu_time if status.success() => Ending::Finished { cpu_time },
                    _ => Ending::Crashed(status),
                };
            }
            // Most runs end long before they are worth a look.
            let usage =
                if waited < self.cpu_limit { Usage::default() } else { Usage::of(child.id()) };
            if printed_too_much() {
                return Ending::TooMuchOutput;
            } else if usage.cpu_time > self.cpu_limit {
                return Ending::TimedOut(Limit::Cpu(self.cpu_limit));
            } else if waited > wait_limit {
                return Ending::TimedOut(Limit::Wait(wait_limit));
            }
            // Looking again after a sixteenth of the time so far wastes little, on short runs and long.
            let pause = (start.elapsed() / 16).min(LONGEST_PAUSE);
            thread::sleep(pause);
            // A program that only lacks a free core is not to blame for that.
            if !usage.is_runnable {
                waited += pause;
            }
        }
    }

    fn command(&self, input: &str) -> io::Result<Command> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let program = self.command[0].to_string_lossy();
        let note = match error.kind() {
            ErrorKind::NotFound if program.contains(' ') => {
                "\nnote: there is no shell, so give the program and its arguments apart"
            }
            ErrorKind::NotFound if !program.contains(std::path::is_separator) => {
                "\nnote: write ./ before a program in this folder"
            }
            _ => "",
        };
        let program = judge_text::escape(&program);
        Failure::usage(format_args!("cannot start `{program}`: {error}{note}"))
    }
}

fn read_aside<R: Send + 'static>(pipe: R, read: fn(R) -> Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || sender.send(read(pipe)));
    receiver
}

fn read_start(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A pipe that fails has ended.
    let _ = pipe.take(MAX_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    bytes
}

fn read_end(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    bytes
}
