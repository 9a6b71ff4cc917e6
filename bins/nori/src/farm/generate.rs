//! `nori farm gen`.

use std::io::Write;

use clap::builder::RangedI64ValueParser;
use farm_tiling::Farm;

use crate::shell::{Failure, Output, Seed};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  nori farm gen --rows 3 --cols 4 --seed 1 > farm.in")]
pub(crate) struct Arguments {
    /// Rows of fields, up to 1000
    #[arg(long, value_name = "R", value_parser = side())]
    rows: u32,
    /// Columns of fields, up to 1000
    #[arg(long, value_name = "C", value_parser = side())]
    cols: u32,
    /// The chance that a field has a scarecrow, from 0 to 1
    #[arg(long, value_name = "D", default_value_t = 0.5, value_parser = chance)]
    #[arg(allow_negative_numbers = true)]
    density: f64,
    #[command(flatten)]
    seed: Seed,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let farm = Farm::random(self.rows, self.cols, self.density, &mut self.seed.rng());
        let text = farm_parse::write_farm(&farm.map_err(Failure::usage)?);
        Ok(out.write_all(text.as_bytes())?)
    }
}

fn side() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(Farm::MAX_SIDE))
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("expected a number from 0 to 1")
}
