//! `nori yut`.

mod advise;
mod colour;
mod matches;
mod play;
mod rules;
mod solve;
mod stress;
mod trace;

use std::io::Write;

use clap::value_parser;
use yut_core::{Replay, Rules};

use self::rules::HouseRules;
use crate::shell::{Failure, Output, Seed};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a random legal judge input, or a move list for other rules
    #[command(after_help = "Example:\n  nori yut gen --moves 20 --seed 1 > game.in")]
    Gen {
        /// How many moves, up to 1000000
        #[arg(long, value_name = "N", default_value_t = 100)]
        #[arg(value_parser = value_parser!(u32).range(1..=yut_parse::MAX_MOVES as i64))]
        moves: u32,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        rules: HouseRules,
    },
    /// Show every move: stations passed, stacks, captures, finishes and the board
    #[command(after_help = trace::HELP)]
    Trace(trace::Arguments),
    /// Solve the game exactly, and print the first player's chance of winning
    #[command(after_help = solve::HELP)]
    Solve(solve::Arguments),
    /// Rank the moves for a team's throws by their chance of winning
    #[command(after_help = advise::HELP)]
    Advise(advise::Arguments),
    /// Let computer players play each other, and count their wins
    #[command(after_help = matches::HELP)]
    Match(matches::Arguments),
    /// Play a game against the computer
    #[command(after_help = play::HELP)]
    Play(play::Arguments),
    /// Find the smallest input that breaks a solution
    #[command(after_help = stress::EXAMPLES)]
    Stress(crate::stress::Arguments),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen { moves, seed, rules } => {
                let replay = Replay::random_with(
                    rules.or(Rules::STATEMENT),
                    moves as usize,
                    &mut seed.rng(),
                );
                Ok(out.write_all(yut_parse::write(&replay).as_bytes())?)
            }
            Self::Trace(trace) => trace.run(out),
            Self::Solve(solve) => solve.run(out),
            Self::Advise(advise) => advise.run(out),
            Self::Stress(arguments) => arguments.run(&stress::YutNori, out),
            Self::Match(games) => games.run(out),
            Self::Play(game) => game.run(out),
        }
    }
}
