//! `nori farm solve`.

use std::io::Write;
use std::path::PathBuf;

use super::write_lettered;
use crate::shell::{Failure, Output, Source, notice};

const EXAMPLES: &str = "\
Examples:
  nori farm solve farm.in --svg farm.svg
  nori farm gen --rows 100 --cols 100 | nori farm solve --few-holes > farm.out";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Drill few holes, and report them and the lower bound on standard error
    #[arg(long)]
    few_holes: bool,
    /// Also draw the layout in this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let farm = self.source.read()?.parse(farm_parse::farm)?;
        let few_holes = self.few_holes.then(|| farm.few_holes_layout());
        let grid = match &few_holes {
            Some(layout) => format!("{layout}\n"),
            None => farm_parse::answer(&farm).to_string(),
        };
        if let Some(path) = &self.svg {
            // Drawn from the text, the picture also matches the one answer that the contest dictates.
            let picture = farm_parse::plan(&farm, &grid).map_err(Failure::new)?.to_svg();
            out.save(path, self.source.path(), &picture)?;
        }
        write_lettered(out, &grid)?;
        if let Some(layout) = few_holes {
            out.flush()?;
            let holes = layout.hole_count();
            notice(format_args!("holes: {holes} (lower bound: {})", farm.hole_bound()));
        }
        Ok(())
    }
}
