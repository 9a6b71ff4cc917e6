//! `nori tile`.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, value_parser};
use farm_tiling::Pieces;
use farm_tiling::region::{NoCount, NoTiling, Region};

use crate::farm::write_lettered;
use crate::shell::{Failure, Output, Seed, Source, notice};

const IMPOSSIBLE: u8 = 3;
const GAVE_UP: u8 = 4;

const NO_FURTHER_TILING: &str =
    "gave up: no further tiling was found within the budget, but more may exist";

const AFTER_HELP: &str = r"The input is rows of `.` (to cover) and `#` (blocked). Messages name a cell as (row, column), from 0.

Exit codes: 0 done, 1 bad input, 3 impossible, 4 gave up or too large to count

Examples:
  printf '....\n..#.\n....\n....\n' | nori tile --pieces l
  nori tile region.txt --most --svg region.svg
  nori tile region.txt --random --seed 7
  nori tile region.txt --pieces i --count --threads 2";

// clap waives `requires` if the required option is ruled out by another, hence the conflicts.
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(group = ArgGroup::new("task").args(["most", "random", "list", "count"]))]
#[command(group = ArgGroup::new("sweep").args(["most", "random", "count"]))]
#[command(mut_arg("seed", |seed| seed.requires("random").conflicts_with_all(["most", "list", "count"])))]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Also draw the tiling in this file
    #[arg(long, value_name = "OUT", conflicts_with_all = ["list", "count"])]
    svg: Option<PathBuf>,
    /// Which trominoes to use: both kinds, only the bent one or only the straight one
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = PossibleValuesParser::new(["all", "l", "i"]).try_map(|name| name.parse::<Pieces>()))]
    pieces: Pieces,
    /// Leave the fewest cells uncovered, and show them as `.`
    #[arg(long)]
    most: bool,
    /// Draw a tiling at random: each equally likely, if the region is narrow enough to count
    #[arg(long)]
    random: bool,
    #[command(flatten)]
    seed: Seed,
    /// Print the first N tilings, with a blank line between them
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    list: Option<u64>,
    /// Print the number of tilings
    #[arg(long)]
    count: bool,
    /// Count on N threads, at most one a core [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    #[arg(requires = "count", conflicts_with_all = ["most", "random", "list"])]
    threads: Option<u16>,
    /// Stop after N steps [default: about a billion for each tiling; about 2 billion for --most, --random and --count]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// The MiB that the tables of --most, --random or --count may take
    #[arg(long, value_name = "MIB", default_value_t = Region::DEFAULT_MEMORY >> 20)]
    #[arg(requires = "sweep", conflicts_with = "list")]
    memory: usize,
}

impl Arguments {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let region = self.source.read()?.parse(farm_parse::region)?;
        match self {
            Self { most: true, .. } => self.cover_most(&region, out),
            Self { random: true, .. } => self.draw_at_random(&region, out),
            Self { count: true, .. } => self.count(&region, out),
            Self { list: Some(limit), .. } => self.list(&region, limit, out),
            _ => self.find(&region, out),
        }
    }

    fn find(&self, region: &Region, out: &mut Output) -> Result<(), Failure> {
        let steps = self.steps.unwrap_or_else(|| region.default_budget());
        let tiling = region.tile_within(self.pieces, steps).map_err(|none| failure(none, steps))?;
        self.show(&tiling, || tiling.to_svg(), out)
    }

    fn cover_most(&self, region: &Region, out: &mut Output) -> Result<(), Failure> {
        let steps = self.steps.unwrap_or_else(|| region.default_covering_budget());
        let covering = region.cover_most_within(self.pieces, steps, self.bytes());
        let uncovered = covering.uncovered().len();
        notice(format_args!("uncovered: {uncovered} (lower bound: {})", covering.lower_bound()));
        self.show(&covering, || covering.to_svg(), out)
    }

    fn draw_at_random(&self, region: &Region, out: &mut Output) -> Result<(), Failure> {
        let steps = self.steps.unwrap_or(Region::DEFAULT_COUNT_BUDGET);
        let sampler = region.sampler_within(self.pieces, steps, self.bytes());
        let mut sampler = sampler.map_err(|none| failure(none, steps))?;
        let tiling = sampler.draw(&mut self.seed.rng());
        if !sampler.is_uniform() {
            notice("well mixed, but not exactly uniform: the region is too large to count");
        }
        self.show(&tiling, || tiling.to_svg(), out)
    }

    fn list(&self, region: &Region, limit: u64, out: &mut Output) -> Result<(), Failure> {
        let steps = self.steps.unwrap_or_else(|| region.default_budget());
        let mut tilings = region.tilings(self.pieces);
        for listed in 0..limit {
            match tilings.next_within(steps) {
                Ok(Some(tiling)) if listed == 0 => write_lettered(out, &format!("{tiling}\n"))?,
                Ok(Some(tiling)) => write_lettered(out, &format!("\n{tiling}\n"))?,
                Ok(None) => break,
                Err(none) if listed == 0 => return Err(failure(none, steps)),
                Err(_) => return Err(gave_up(NO_FURTHER_TILING, steps)),
            }
            // The next one may be long in coming.
            out.flush()?;
        }
        tilings.why_empty().map_or(Ok(()), |reason| Err(failure(reason.into(), steps)))
    }

    fn count(&self, region: &Region, out: &mut Output) -> Result<(), Failure> {
        let steps = self.steps.unwrap_or(Region::DEFAULT_COUNT_BUDGET);
        // Each thread has a heap of its own, so more threads than cores would only take more memory.
        let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
        let count = match self.threads.map_or(1, usize::from).min(cores) {
            1 => region.count_within(self.pieces, steps, self.bytes()),
            threads => rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .map_err(|error| Failure::new(format_args!("cannot start the threads: {error}")))?
                .install(|| region.count_parallel(self.pieces, steps, self.bytes())),
        };
        let count = count.map_err(|none| {
            let option = match none {
                NoCount::TooWide { .. } => "--memory",
                NoCount::TooLong { .. } => "--steps",
            };
            Failure::new(format_args!("{none}; {option} sets the limit")).with_code(GAVE_UP)
        })?;
        Ok(writeln!(out, "{count}")?)
    }

    fn bytes(&self) -> usize {
        self.memory.saturating_mul(1 << 20)
    }

    /// Prints `grid`, and saves its picture if that is wanted.
    fn show(
        &self,
        grid: impl Display,
        to_svg: impl FnOnce() -> String,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if let Some(path) = &self.svg {
            out.save(path, self.source.path(), &to_svg())?;
        }
        Ok(write_lettered(out, &format!("{grid}\n"))?)
    }
}

fn failure(none: NoTiling, steps: u64) -> Failure {
    match none {
        NoTiling::Impossible(_) => Failure::new(none).with_code(IMPOSSIBLE),
        NoTiling::GaveUp => gave_up(none, steps),
    }
}

fn gave_up(message: impl Display, steps: u64) -> Failure {
    Failure::new(format_args!("{message}; try --steps above {steps}")).with_code(GAVE_UP)
}
