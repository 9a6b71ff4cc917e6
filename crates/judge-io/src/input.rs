use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use judge_text::MAX_INPUT_BYTES;

use crate::Failure;

/// Holds any contest input without regrowing. Pages that stay untouched cost nothing.
const FIRST_CAPACITY: usize = 1 << 20;

/// The bytes of a file or of standard input.
///
/// ```
/// let input = judge_io::Input::read(Some("Cargo.toml".as_ref()))?;
/// assert!(input.parse(str::from_utf8)?.starts_with("[package]"));
/// # Ok::<(), judge_io::Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct Input {
    path: Option<PathBuf>,
    bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input if it is `None` or `-`.
    ///
    /// Reading stops one byte past [`MAX_INPUT_BYTES`], which makes every parser refuse an endless
    /// stream.
    ///
    /// # Errors
    ///
    /// Fails, naming the path, if the input cannot be read.
    pub fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let path = path.filter(|path| *path != Path::new("-"));
        let bytes = match path {
            Some(path) => File::open(path)
                .and_then(read_bounded)
                .map_err(|error| Failure::in_file(path, error))?,
            None => stdin()
                .and_then(read_bounded)
                .map_err(|error| Failure::new(format_args!("standard input: {error}")))?,
        };
        Ok(Self { path: path.map(Path::to_owned), bytes })
    }

    /// Runs `parser` on the bytes.
    ///
    /// # Errors
    ///
    /// Fails with the parser's message, after the file's name if there is one.
    pub fn parse<'a, T, E: Display>(
        &'a self,
        parser: impl FnOnce(&'a [u8]) -> Result<T, E>,
    ) -> Result<T, Failure> {
        parser(&self.bytes).map_err(|error| match &self.path {
            Some(path) => Failure::in_file(path, error),
            None => Failure::new(error),
        })
    }
}

/// As a file, since `Stdin` passes off a descriptor that is not open for reading as an empty one.
#[cfg(unix)]
fn stdin() -> io::Result<impl Read> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
fn stdin() -> io::Result<impl Read> {
    Ok(io::stdin())
}

fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(FIRST_CAPACITY);
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
