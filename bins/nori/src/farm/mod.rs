//! `nori farm`.

pub(crate) mod check;
mod colour;
mod generate;
mod solve;
mod stress;

use crate::shell::{Failure, Output};
pub(crate) use colour::write_lettered;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a random farm that has a layout
    Gen(generate::Arguments),
    /// Print the layout that the judge expects, or one with few holes
    Solve(solve::Arguments),
    /// Accept any valid layout and count its holes, or name the first broken rule
    Check(check::Arguments),
    /// Find the smallest input that breaks a solution
    #[command(after_help = stress::EXAMPLES)]
    Stress {
        #[command(flatten)]
        problem: stress::Watering,
        #[command(flatten)]
        arguments: crate::stress::Arguments,
    },
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen(arguments) => arguments.run(out),
            Self::Solve(arguments) => arguments.run(out),
            Self::Check(arguments) => arguments.run(out),
            Self::Stress { problem, arguments } => arguments.run(&problem, out),
        }
    }
}
