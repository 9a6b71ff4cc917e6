//! `nori yut solve`.

use std::io::Write;
use std::path::PathBuf;

use indicatif::DecimalBytes;
use yut_core::{Rules, Sticks};
use yut_solver::{Table, Variant};

use crate::shell::{Failure, Output, notice, progress_bar};

pub(super) const HELP: &str = "\
The game has two teams and the statement's movement. Throws are played as thrown, 윷, 모 and a
capture each earn another, and there is no back-do. Four pieces need 4.3 GB and a few minutes.

Examples:
  nori yut solve --pieces 2
  nori yut solve --pieces 3 --flat 0.6 --out three.yut";

const PROGRESS_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]
pub(crate) struct Solve {
    /// How many pieces each team has, from 1 to 4
    #[arg(long, value_name = "N")]
    pieces: usize,
    /// The chance that a stick lands flat side up, above 0 and below 1; real sticks have about 0.6
    #[arg(long, value_name = "P", default_value_t = Sticks::FAIR.flat())]
    #[arg(allow_negative_numbers = true)]
    flat: f64,
    /// Keep the table, for `nori yut advise`
    #[arg(long, value_name = "TABLE")]
    out: Option<PathBuf>,
}

impl Solve {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let sticks = Sticks::new(self.flat).map_err(Failure::usage)?;
        let variant =
            Variant::new(Rules::STATEMENT, self.pieces, sticks).map_err(Failure::usage)?;
        // A mistyped path should not cost minutes of work.
        let draft = self.out.map(|path| out.draft(&path, None)).transpose()?;
        notice(format_args!("the table needs {} of memory", DecimalBytes(variant.memory())));

        let bar = progress_bar(PROGRESS_STEPS);
        let show = |share: f64| bar.set_position((share * PROGRESS_STEPS as f64) as u64);
        bar.tick();
        let table = Table::solve_with_progress(variant, show).map_err(Failure::new)?;
        if let Some(mut draft) = draft {
            draft.write(|file| table.write_to(file))?;
            out.keep(draft)?;
        }
        Ok(writeln!(out, "{:.6}", table.opening())?)
    }
}
