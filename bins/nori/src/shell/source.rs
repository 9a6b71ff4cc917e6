use std::path::{Path, PathBuf};

use super::{Failure, Input};

/// The `[FILE]` argument.
#[derive(Debug, clap::Args)]
pub(crate) struct Source {
    /// The input; standard input if missing or `-`
    file: Option<PathBuf>,
}

impl Source {
    pub(crate) fn read(&self) -> Result<Input, Failure> {
        Input::read(self.path())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }
}
