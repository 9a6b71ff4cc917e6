//! Trains `yut-player`'s weights, and measures how well they play.

mod measure;
mod train;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use measure::games::{self, Games};
use measure::{calibration, exact};

/// Trains yut-player's weights, and measures how well they play
#[derive(Parser)]
enum Command {
    /// Makes the weights by self-play; the defaults give the committed ones
    Train(train::Arguments),
    /// Measures each level's wins against perfect play, and the error of the chances shown
    Exact {
        #[command(flatten)]
        games: games::Arguments,
        /// A file from `nori yut solve`, to save solving the contest's rules again
        #[arg(long)]
        table: Option<PathBuf>,
    },
    /// Sets the chances shown beside how the games ended
    Calibration(games::Arguments),
}

impl Command {
    fn run(self) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Train(arguments) => train::run(&arguments)?,
            Self::Exact { games, table } => exact::run(&Games::new(&games)?, table.as_deref())?,
            Self::Calibration(games) => calibration::run(&Games::new(&games)?),
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    let Err(error) = Command::parse().run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
