//! The companion command: generates, checks, traces, solves and draws. The games' logic lives in
//! the libraries; this crate turns arguments into calls and results into text.

mod farm;
mod linkpop;
mod shell;
mod stress;
mod tile;
mod yut;

use std::env;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::shell::{Failure, Output};

const EXAMPLES: &str = "\
Examples:
  nori farm gen --rows 3 --cols 4 --seed 1 > farm.in
  nori farm check farm.in my-answer.out
  nori linkpop stress -- ./my-solution > case.in
  nori linkpop gen --rows 4 --cols 6 | nori linkpop trace
  nori yut gen --moves 20 | nori yut trace --svg game.svg
  nori tile region.txt --pieces l --count";

/// Generate, check, trace, solve and draw Watering, Link and Pop and Yut Nori.
#[derive(Debug, Parser)]
#[command(name = "nori", bin_name = "nori", version, after_help = EXAMPLES)]
enum Command {
    /// Watering: farms and their sprinkler layouts
    #[command(subcommand)]
    #[command(after_help = "Example:\n  nori farm gen --rows 3 --cols 4 | nori farm solve")]
    Farm(farm::Command),
    /// Tile a region with trominoes, cover the most of it, or count its tilings
    Tile(tile::Arguments),
    /// Link and Pop: Shisen-sho with moving blocks
    #[command(subcommand)]
    #[command(after_help = "Example:\n  nori linkpop gen --rows 4 --cols 6 | nori linkpop trace")]
    Linkpop(linkpop::Command),
    /// Yut Nori: the Korean race game
    #[command(subcommand)]
    #[command(after_help = "Example:\n  nori yut gen --moves 20 | nori yut trace")]
    Yut(yut::Command),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(nori completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Farm(command) => command.run(out),
            Self::Tile(command) => command.run(out),
            Self::Linkpop(command) => command.run(out),
            Self::Yut(command) => command.run(out),
            Self::Completions { shell } => {
                // `generate` panics if a write fails, so it gets a buffer that cannot.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "nori", &mut script);
                Ok(out.write_all(&script)?)
            }
        }
    }
}

/// Clap quotes arguments as they are, so it gets to find the mistake again in ones safe to show.
fn with_escaped_arguments(wrong: clap::Error) -> clap::Error {
    let escaped = env::args_os().map(|argument| judge_text::escape(&argument.to_string_lossy()));
    Command::try_parse_from(escaped).err().unwrap_or(wrong)
}

fn main() -> ExitCode {
    let mut out = Output::stdout();
    let result = match Command::try_parse() {
        Ok(command) => command.run(&mut out),
        Err(wrong) if wrong.use_stderr() => with_escaped_arguments(wrong).exit(),
        // Clap's own `exit` would ignore a failure to write the help.
        Err(help) => help.print().map_err(Failure::from),
    };
    out.finish(result).map_or_else(|failure| failure.report("nori"), |()| ExitCode::SUCCESS)
}
