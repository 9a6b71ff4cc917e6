use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::{Failure, Input};

/// A command that turns one input into one output. The [crate's page](crate) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// The command's name.
    pub name: &'static str,
    /// What `--version` prints after the name.
    pub version: &'static str,
    /// The top of `--help`: what the command does, and its input format.
    pub about: &'static str,
}

impl Judge {
    /// Handles the command line, reads the input and calls `solve` with it and standard output.
    ///
    /// The output is flushed at each write that holds a line break, so write it in large pieces,
    /// and only once the whole input has been accepted.
    pub fn run(
        self,
        solve: impl FnOnce(&Input, &mut dyn Write) -> Result<(), Failure>,
    ) -> ExitCode {
        self.try_run(solve).map_or_else(|failure| failure.report(self.name), |()| ExitCode::SUCCESS)
    }

    fn try_run(
        self,
        solve: impl FnOnce(&Input, &mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
        let mut halves = arguments.splitn(2, |argument| argument == "--");
        let options = halves.next().unwrap_or_default();
        let only_files = halves.next().unwrap_or_default();
        let given = |flags: [&str; 2]| options.iter().any(|a| flags.iter().any(|flag| a == flag));
        let mut output = io::stdout().lock();
        if given(["-h", "--help"]) {
            output.write_all(self.help().as_bytes())?;
        } else if given(["-V", "--version"]) {
            writeln!(output, "{} {}", self.name, self.version)?;
        } else {
            solve(&Input::read(self.file(options, only_files)?)?, &mut output)?;
        }
        Ok(output.flush()?)
    }

    /// The one file named before or after `--`.
    fn file<'a>(
        self,
        before: &'a [OsString],
        after: &'a [OsString],
    ) -> Result<Option<&'a Path>, Failure> {
        let is_option = |a: &&OsString| a.len() > 1 && a.as_encoded_bytes().starts_with(b"-");
        let mut files = before.iter().chain(after);
        let file = files.next();
        match before.iter().find(is_option).or(files.next()) {
            None => Ok(file.map(Path::new)),
            Some(extra) => Err(Failure::usage(format_args!(
                "unexpected argument `{}`\nUsage: {} [FILE]",
                judge_text::escape(&extra.to_string_lossy()),
                self.name,
            ))),
        }
    }

    fn help(self) -> String {
        let Self { name, about, .. } = self;
        format!(
            "{about}

Usage: {name} [FILE]

Reads FILE, or standard input if FILE is missing or `-`.

Options:
  -h, --help     Print this help
  -V, --version  Print the version

Exit codes: 0 done, 1 bad input or a failed write, 2 wrong command line
"
        )
    }
}
