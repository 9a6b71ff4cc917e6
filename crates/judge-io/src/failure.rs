use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command stops early: a message for standard error, and an exit code.
///
/// ```
/// use judge_io::Failure;
///
/// let failure = Failure::in_file("farm.in".as_ref(), "no such farm").with_code(3);
/// assert_eq!((failure.to_string().as_str(), failure.code()), ("farm.in: no such farm", 3));
/// ```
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

    /// An exit code that says it all.
    pub const fn silent(code: u8) -> Self {
        Self { message: None, code }
    }

    /// The exit code, which is 0 if the reader of the output has only had enough.
    pub const fn code(&self) -> u8 {
        self.code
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

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.as_deref().unwrap_or_default())
    }
}

/// A failure to write the output. A closed pipe means the reader has had enough, so it is no error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::silent(0),
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}
