//! How well, and how fast, the committed weights play. All but `times` repeat exactly.

mod calibration;
mod exact;
mod luck;
mod mean;
mod roll_outs;
mod setting;
mod simple;
mod times;

use std::error::Error;
use std::path::PathBuf;

use setting::Setting;

#[derive(clap::Subcommand)]
pub(crate) enum Measure {
    /// Wins against perfect play, and the error of the chances shown
    Exact {
        #[command(flatten)]
        game: setting::Arguments,
        /// A file from `nori yut solve`, to save solving the contest's rules again
        #[arg(long)]
        table: Option<PathBuf>,
    },
    /// Wins against the greedy and the random player
    Simple(setting::Arguments),
    /// The chance lost in a game, judged by roll-outs
    RollOuts {
        #[command(flatten)]
        game: setting::Arguments,
        /// Roll-outs of each move
        #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
        each: u32,
    },
    /// The chances shown, beside how the games ended
    Calibration(setting::Arguments),
    /// The time that a choice takes
    Times(setting::Arguments),
}

pub(crate) fn run(measure: &Measure) -> Result<(), Box<dyn Error>> {
    match measure {
        Measure::Exact { game, table } => exact::run(&Setting::new(game)?, table.as_deref())?,
        Measure::Simple(game) => simple::run(&Setting::new(game)?),
        Measure::RollOuts { game, each } => roll_outs::run(&Setting::new(game)?, *each as usize),
        Measure::Calibration(game) => calibration::run(&Setting::new(game)?),
        Measure::Times(game) => times::run(&Setting::new(game)?),
    }
    Ok(())
}
