//! Trains `yut-player`'s weights, and measures how well they play.

mod measure;
mod train;

use std::error::Error;

use clap::Parser;

/// Trains yut-player's weights, and measures how well they play
#[derive(Parser)]
enum Command {
    /// Makes the weights by self-play; the defaults give the committed ones
    Train(train::Arguments),
    #[command(flatten)]
    Measure(measure::Measure),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(arguments) => train::run(&arguments)?,
        Command::Measure(measure) => measure::run(&measure)?,
    }
    Ok(())
}
