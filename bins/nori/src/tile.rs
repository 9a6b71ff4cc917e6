//! `nori tile`.

use crate::shell::{Failure, Output};

#[derive(Debug, clap::Args)]
pub(crate) struct Command {}

impl Command {
    pub(crate) fn run(self, _: &mut Output) -> Result<(), Failure> {
        Err(Failure::usage("`tile` is not built yet"))
    }
}
