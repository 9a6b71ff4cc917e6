//! The companion command: generates, checks, traces, solves and draws. The games' logic lives in
//! the libraries; this crate turns arguments into calls and results into text.

mod farm;
mod linkpop;
mod shell;
mod stress;
mod tile;
mod yut;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::shell::{Failure, Output, with_progress};

const WRONG_COMMAND_LINE: u8 = 2;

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

/// Prints the help that `arguments` ask for, or what is wrong with them.
fn explain(error: clap::Error, arguments: &[OsString]) -> Result<(), Failure> {
    if !error.use_stderr() {
        // Clap's own `exit` would ignore a failure to write the help.
        return Ok(error.print()?);
    }
    // Clap quotes arguments as they are, so it gets to find the mistake again in ones safe to show.
    let escaped = arguments.iter().map(|argument| judge_text::escape(&argument.to_string_lossy()));
    let _ = Command::try_parse_from(escaped).err().unwrap_or(error).print();
    Err(Failure::silent(WRONG_COMMAND_LINE))
}

fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    farm::check::drop_validator_flags(&mut arguments);
    let result = match Command::try_parse_from(&arguments) {
        Ok(command) => with_progress(|| {
            let mut out = Output::stdout();
            let result = command.run(&mut out);
            out.finish(result)
        }),
        Err(error) => farm::check::without_verdict(&arguments, explain(error, &arguments)),
    };
    result.map_or_else(|failure| failure.report("nori"), |()| ExitCode::SUCCESS)
}
