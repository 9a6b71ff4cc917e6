//! `nori tile`.

use std::io::Write;
use std::path::PathBuf;

use farm_tiling::region::{NoCount, NoTiling, Region};

use crate::farm::write_lettered;
use crate::shell::{Failure, Output, Source};

const IMPOSSIBLE: u8 = 3;
const GAVE_UP: u8 = 4;

const AFTER_HELP: &str = r"The input is rows of `.` (to cover) and `#` (blocked). Messages name a cell as (row, column), from 0.

Exit codes: 0 tiled or counted, 1 bad input, 3 impossible, 4 gave up or too large to count

Examples:
  printf '....\n..#.\n....\n....\n' | nori tile --pieces l
  nori tile region.txt --svg region.svg
  nori tile region.txt --pieces i --count";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Command {
    #[command(flatten)]
    source: Source,
    /// Which trominoes to use: both kinds, only the bent one or only the straight one
    #[arg(long, value_enum, ignore_case = true, default_value_t = Pieces::All)]
    pieces: Pieces,
    /// Print the number of tilings instead of one of them
    #[arg(long, conflicts_with = "svg")]
    count: bool,
    /// Also draw the tiling in this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Give up after N steps [default: 100 million and 100 a cell; for --count, 2 billion]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Refuse to count if the tables need more than this many MiB
    #[arg(long, value_name = "MIB", requires = "count", default_value_t = Region::DEFAULT_MEMORY >> 20)]
    memory: usize,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Pieces {
    All,
    L,
    I,
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let region = self.source.read()?.parse(farm_parse::region)?;
        let pieces = match self.pieces {
            Pieces::All => farm_tiling::Pieces::All,
            Pieces::L => farm_tiling::Pieces::L,
            Pieces::I => farm_tiling::Pieces::I,
        };
        if self.count {
            let steps = self.steps.unwrap_or(Region::DEFAULT_COUNT_BUDGET);
            let count = region.count_within(pieces, steps, self.memory.saturating_mul(1 << 20));
            let count = count.map_err(|none| {
                let option = match none {
                    NoCount::TooWide { .. } => "--memory",
                    NoCount::TooLong { .. } => "--steps",
                };
                Failure::new(format_args!("{none}; {option} sets the limit")).with_code(GAVE_UP)
            })?;
            return Ok(writeln!(out, "{count}")?);
        }
        let steps = self.steps.unwrap_or_else(|| region.default_budget());
        let tiling = region.tile_within(pieces, steps).map_err(|none| match none {
            NoTiling::Impossible(_) => Failure::new(none).with_code(IMPOSSIBLE),
            NoTiling::GaveUp => {
                Failure::new(format_args!("{none}; try --steps above {steps}")).with_code(GAVE_UP)
            }
        })?;
        if let Some(path) = &self.svg {
            out.save(path, self.source.path(), tiling.to_svg())?;
        }
        Ok(write_lettered(out, &format!("{tiling}\n"))?)
    }
}
