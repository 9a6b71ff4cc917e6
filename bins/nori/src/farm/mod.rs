//! `nori farm`.

mod colour;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::RangedI64ValueParser;
use farm_tiling::Farm;

use crate::shell::{Failure, Input, Output, Seed, Source, notice, write_file};
pub(crate) use colour::write_lettered;

/// What testlib's checkers exit with when the fault is not the contestant's.
const BAD_INPUT: u8 = 3;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a random farm that has a layout
    #[command(after_help = "Example:\n  nori farm gen --rows 3 --cols 4 --seed 1 > farm.in")]
    Gen {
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
    },
    /// Print the layout that the judge expects, or one with few holes
    #[command(after_help = "\
Examples:
  nori farm solve farm.in --svg farm.svg
  nori farm gen --rows 100 --cols 100 | nori farm solve --few-holes > farm.out")]
    Solve {
        #[command(flatten)]
        source: Source,
        /// Drill few holes, and report them and the lower bound on standard error
        #[arg(long)]
        few_holes: bool,
        /// Also draw the layout in this file
        #[arg(long, value_name = "OUT")]
        svg: Option<PathBuf>,
    },
    /// Accept any valid layout and count its holes, or name the first broken rule
    #[command(after_help = "\
Exit codes, as in testlib: 0 valid, 1 wrong or unreadable OUTPUT, 3 bad INPUT

Examples:
  ./my-solution < farm.in | nori farm check farm.in -
  oj test --judge-command 'nori farm check'")]
    Check {
        /// The farm; `-` for standard input
        input: PathBuf,
        /// The layout to check; `-` for standard input
        output: PathBuf,
        /// Not read: judging tools pass the jury's answer here
        answer: Option<PathBuf>,
    },
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Gen { rows, cols, density, seed } => {
                let farm = Farm::random(rows, cols, density, &mut seed.rng());
                let text = farm_parse::write_farm(&farm.map_err(Failure::usage)?);
                Ok(out.write_all(text.as_bytes())?)
            }
            Self::Solve { source, few_holes, svg } => {
                let farm = source.read()?.parse(farm_parse::farm)?;
                solve(&farm, few_holes, svg.as_deref(), out)
            }
            Self::Check { input, output, answer: _ } => check(&input, &output, out),
        }
    }
}

fn solve(
    farm: &Farm,
    few_holes: bool,
    svg: Option<&Path>,
    out: &mut Output,
) -> Result<(), Failure> {
    let few_holes = few_holes.then(|| farm.few_holes_layout());
    let grid = match &few_holes {
        Some(layout) => format!("{layout}\n"),
        None => farm_parse::answer(farm).to_string(),
    };
    if let Some(path) = svg {
        // Drawn from the text, the picture also matches the answer that the statement dictates.
        let picture = farm_parse::plan(farm, &grid).map_err(Failure::new)?.to_svg();
        write_file(path, |file| file.write_all(picture.as_bytes()))?;
    }
    write_lettered(out, &grid)?;
    if let Some(layout) = few_holes {
        out.flush()?;
        let (holes, bound) = (layout.hole_count(), farm.hole_bound());
        notice(format_args!("holes: {holes} (lower bound: {bound})"));
    }
    Ok(())
}

fn check(input: &Path, output: &Path, out: &mut Output) -> Result<(), Failure> {
    if [input, output] == [Path::new("-"); 2] {
        return Err(Failure::usage("only one of INPUT and OUTPUT can be standard input"));
    }
    let farm = Input::read(Some(input)).and_then(|input| input.parse(farm_parse::farm));
    let farm = farm.map_err(|failure| failure.with_code(BAD_INPUT))?;
    let score = Input::read(Some(output))?.parse(|output| farm_parse::check(&farm, output))?;
    Ok(writeln!(out, "valid: {score}")?)
}

fn side() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(Farm::MAX_SIDE))
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("expected a number from 0 to 1")
}
