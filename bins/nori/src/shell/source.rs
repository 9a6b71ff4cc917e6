//! The input of a command.

use std::path::{Path, PathBuf};

use super::{Failure, Input, waiting_for_input};

/// The `[FILE]` argument.
#[derive(Debug, clap::Args)]
pub(crate) struct Source {
    /// The input; standard input if missing or `-`
    file: Option<PathBuf>,
}

impl Source {
    pub(crate) fn read(&self) -> Result<Input, Failure> {
        read_input(self.path())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }
}

/// Reads `path`, or standard input if it is `None` or `-`.
pub(crate) fn read_input(path: Option<&Path>) -> Result<Input, Failure> {
    waiting_for_input(|| Input::read(path))
}
