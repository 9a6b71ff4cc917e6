use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command stops early: a message for standard error, and an exit code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    message: Option<String>,
    code: u8,
}

impl Failure {
    /// A failure that exits with 1.
    pub fn new(message: impl Display) -> Self {
        Self { message: Some(message.to_string()), code: 1 }
    }

    /// A wrong command line, which exits with 2.
    pub fn usage(message: impl Display) -> Self {
        Self::new(message).with_code(2)
    }

    /// A failure that names the file it is about, and exits with 1.
    pub fn in_file(path: &Path, message: impl Display) -> Self {
        Self::new(format_args!("{}: {message}", judge_text::escape(&path.to_string_lossy())))
    }

    /// The same message with another exit code.
    #[must_use]
    pub fn with_code(self, code: u8) -> Self {
        Self { code, ..self }
    }

    /// Prints the message under `program`'s name, and gives the code for `main` to return.
    pub fn report(self, program: &str) -> ExitCode {
        if let Some(message) = self.message {
            // If standard error is broken too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "{program}: {message}");
        }
        ExitCode::from(self.code)
    }
}

/// A failure to write the output. A closed pipe means the reader has had enough, so it is no error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { message: None, code: 0 },
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}
