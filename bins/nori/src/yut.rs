//! `nori yut`.

use crate::shell::{Failure, Output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _: &mut Output) -> Result<(), Failure> {
        match self {}
    }
}
