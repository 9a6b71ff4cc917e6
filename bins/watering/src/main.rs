//! The judge for Watering: a farm in, its canonical layout out.

use std::process::ExitCode;

use judge_io::Judge;

const ABOUT: &str = "\
Prints the canonical sprinkler layout of a farm (Watering, CEOI 2013).

The input is a line `R C`, then 6R-1 lines of 6C-1 characters: `.` for a cell,
`#` for a scarecrow, and `|`, `-` and `+` for the fences between 5 x 5 fields.";

fn main() -> ExitCode {
    let judge = Judge { name: "watering", version: env!("CARGO_PKG_VERSION"), about: ABOUT };
    judge.run(|input, output| {
        let farm = input.parse(farm_parse::farm)?;
        Ok(write!(output, "{}", farm_parse::answer(&farm))?)
    })
}
