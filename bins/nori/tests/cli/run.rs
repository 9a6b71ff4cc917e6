//! Starts the real binary and collects what it did.

use std::fmt;
use std::io::{Seek, Write};
use std::process::Command;

/// A finished run. It displays as a transcript, for snapshots.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// `nori` with these space-separated arguments, in the repository's root and a clean environment.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nori"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.args(arguments.split_whitespace()).env_clear();
    command
}

/// Runs [`command`] with `stdin` as its standard input.
pub(crate) fn nori(arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    Run::of(&mut command(arguments), stdin)
}

impl Run {
    pub(crate) fn of(command: &mut Command, stdin: impl AsRef<[u8]>) -> Self {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_ref()).unwrap();
        input.rewind().unwrap();
        let output = command.stdin(input).output().unwrap();
        Self {
            code: output.status.code().expect("no signal ends the process"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.code, 0, "{self}");
        self.stdout
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "exit {}", self.code)?;
        for (name, text) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !text.is_empty() {
                write!(f, "--- {name}\n{text}")?;
            }
        }
        Ok(())
    }
}
