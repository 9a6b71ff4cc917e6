//! `nori linkpop`.

mod deal;
mod generate;
mod level;
mod odds;
mod solve;
mod stress;
mod trace;
mod values;

use crate::shell::{Failure, Output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Deal boards; by default, a judge input
    Gen(generate::Arguments),
    /// Show every pop of the judge's strategy
    Trace(trace::Arguments),
    /// Search for an order of pops that clears each board
    Solve(solve::Arguments),
    /// Estimate how often an even deal is cleared
    Odds(odds::Arguments),
    /// Find the smallest input that breaks a solution
    #[command(after_help = stress::EXAMPLES)]
    Stress(crate::stress::Arguments),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen(arguments) => arguments.run(out),
            Self::Trace(arguments) => arguments.run(out),
            Self::Solve(arguments) => arguments.run(out),
            Self::Odds(arguments) => arguments.run(out),
            Self::Stress(arguments) => arguments.run(&stress::LinkAndPop, out),
        }
    }
}

/// `1 pop`, `2 pops`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
