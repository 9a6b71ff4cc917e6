//! `nori yut`.

mod advise;
mod solve;
mod stress;
mod trace;

use std::io::Write;

use clap::value_parser;
use yut_core::Replay;

use crate::shell::{Failure, Output, Seed};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a random legal judge input
    #[command(after_help = "Example:\n  nori yut gen --moves 20 --seed 1 > game.in")]
    Gen {
        /// How many moves, up to 1000000
        #[arg(long, value_name = "N", default_value_t = 100)]
        #[arg(value_parser = value_parser!(u32).range(1..=yut_parse::MAX_MOVES as i64))]
        moves: u32,
        #[command(flatten)]
        seed: Seed,
    },
    /// Show every move: stations passed, stacks, captures, finishes and the board
    #[command(after_help = trace::HELP)]
    Trace(trace::Trace),
    /// Solve the game exactly, and print the first player's chance of winning
    #[command(after_help = solve::HELP)]
    Solve(solve::Solve),
    /// Rank the moves for a throw by their chance of winning
    #[command(after_help = advise::HELP)]
    Advise(advise::Advise),
    /// Find the smallest input that breaks a solution
    #[command(after_help = stress::EXAMPLES)]
    Stress(crate::stress::Arguments),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen { moves, seed } => {
                let replay = Replay::random(moves as usize, &mut seed.rng());
                Ok(out.write_all(yut_parse::write(&replay).as_bytes())?)
            }
            Self::Trace(trace) => trace.run(out),
            Self::Solve(solve) => solve.run(out),
            Self::Advise(advise) => advise.run(out),
            Self::Stress(arguments) => arguments.run(&stress::YutNori, out),
        }
    }
}
