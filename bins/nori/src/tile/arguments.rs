//! The options of `nori tile`, and which of them go together.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, value_parser};
use farm_tiling::Pieces;
use farm_tiling::region::Region;

use crate::shell::{Seed, Source};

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
    pub(super) source: Source,
    /// Also draw the tiling in this file
    #[arg(long, value_name = "OUT", conflicts_with_all = ["list", "count"])]
    pub(super) svg: Option<PathBuf>,
    /// Which trominoes to use: both kinds, only the bent one or only the straight one
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = PossibleValuesParser::new(["all", "l", "i"]).try_map(|name| name.parse::<Pieces>()))]
    pub(super) pieces: Pieces,
    /// Leave the fewest cells uncovered, and show them as `.`
    #[arg(long)]
    pub(super) most: bool,
    /// Draw a tiling at random: each equally likely, if the region is narrow enough to count
    #[arg(long)]
    pub(super) random: bool,
    #[command(flatten)]
    pub(super) seed: Seed,
    /// Print the first N tilings, with a blank line between them
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(super) list: Option<u64>,
    /// Print the number of tilings
    #[arg(long)]
    pub(super) count: bool,
    /// Count on N threads, at most one a core [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    #[arg(requires = "count", conflicts_with_all = ["most", "random", "list"])]
    pub(super) threads: Option<u16>,
    /// Stop after N steps [default: about a billion for each tiling; about 2 billion for --most, --random and --count]
    #[arg(long, value_name = "N")]
    pub(super) steps: Option<u64>,
    /// The MiB that the tables of --most, --random or --count may take
    #[arg(long, value_name = "MIB", default_value_t = Region::DEFAULT_MEMORY >> 20)]
    #[arg(requires = "sweep", conflicts_with = "list")]
    pub(super) memory: usize,
}
