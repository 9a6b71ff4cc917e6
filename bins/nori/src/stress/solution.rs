//! Runs a contestant's program, in bounded time and memory whatever it does.
//!
//! Its input is a file, as on a contest's server, so it need not be read. Each of its outputs has a
//! reader thread, so neither can fill up and stall it.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::processes::Processes;
use crate::shell::Failure;

/// Over ten times the longest right answer.
pub(super) const MAX_OUTPUT_BYTES: usize = 4 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 2000;
/// How long a pipe may stay open once all the processes that we know of have ended.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub(super) struct Solution {
    command: Vec<OsString>,
    timeout: Duration,
    processes: Arc<Processes>,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) took: Duration,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

impl Solution {
    /// `command` is the program and its arguments.
    pub(super) fn new(command: Vec<OsString>, timeout: Duration) -> Result<Self, Failure> {
        Ok(Self { command, timeout, processes: Processes::watch()? })
    }

    pub(super) fn with_timeout(&self, timeout: Duration) -> Self {
        Self { timeout, ..self.clone() }
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        let mut command = self.command(input).map_err(|error| {
            Failure::new(format_args!("cannot write an input to a temporary file: {error}"))
        })?;
        let mut child = self.processes.start(&mut command).map_err(|e| self.cannot_start(&e))?;
        let start = Instant::now();
        let stdout = read_aside(child.stdout.take().expect("it is piped"), read_start);
        let stderr = read_aside(child.stderr.take().expect("it is piped"), read_end);
        let is_flood = |bytes: &Vec<u8>| bytes.len() > MAX_OUTPUT_BYTES;

        let mut printed = None;
        let status = loop {
            printed = printed.or_else(|| stdout.try_recv().ok());
            let status = child.try_wait().unwrap_or_default();
            if status.is_some()
                || start.elapsed() > self.timeout
                || printed.as_ref().is_some_and(is_flood)
            {
                break status;
            }
            // Looking again after a sixteenth of the time so far wastes little, on short runs and long.
            thread::sleep((start.elapsed() / 16).min(Duration::from_millis(10)));
        };
        let took = start.elapsed();
        self.processes.end(child);

        let printed = printed.or_else(|| stdout.recv_timeout(GRACE).ok());
        let ending = match (status, &printed) {
            (_, Some(bytes)) if is_flood(bytes) => Ending::Flooded,
            (Some(status), _) if !status.success() => Ending::Crashed(status),
            (Some(_), Some(_)) => Ending::Finished,
            _ => Ending::TimedOut(self.timeout),
        };
        let text =
            |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
        Ok(Run {
            ending,
            took,
            stdout: text(printed),
            stderr: text(stderr.recv_timeout(GRACE).ok()),
        })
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
