//! `nori linkpop`.

mod deal;
mod generate;
mod odds;
mod solve;
mod trace;

use linkpop_engine::Board;

use crate::shell::{Failure, Input, Output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a judge input
    Gen(generate::Arguments),
    /// Show every pop of the statement's strategy
    Trace(trace::Arguments),
    /// Search for an order of pops that clears each board
    Solve(solve::Arguments),
    /// Estimate how often an even deal is cleared
    Odds(odds::Arguments),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen(arguments) => arguments.run(out),
            Self::Trace(arguments) => arguments.run(out),
            Self::Solve(arguments) => arguments.run(out),
            Self::Odds(arguments) => arguments.run(out),
        }
    }
}

/// The boards of an input that has no mistake, each with its case number.
fn cases(input: &Input) -> Result<impl Iterator<Item = (usize, Board)> + Clone, Failure> {
    Ok((1..).zip(input.parse(|bytes| linkpop_parse::positions(bytes)?.checked())?))
}

/// `1 pop`, `2 pops`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
