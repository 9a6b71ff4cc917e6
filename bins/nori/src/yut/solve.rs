//! `nori yut solve`.

use std::io::Write;
use std::path::PathBuf;

use indicatif::DecimalBytes;
use yut_core::{Rules, Sticks};
use yut_solver::{Table, Variant};

use super::rules::{Flat, HouseRules};
use crate::shell::{Failure, Output, notice, progress_bar};

pub(super) const HELP: &str = "\
Only the contest's rules can be solved, for two teams: throws played as thrown, forced shortcuts and
no back-do. Any house rule is refused. Four pieces need 4.3 GB and a few minutes.

Examples:
  nori yut solve --pieces 2
  nori yut solve --pieces 3 --flat 0.6 --out three.yut";

const PROGRESS_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// How many pieces each team has, from 1 to 4
    #[arg(long, value_name = "N")]
    pieces: usize,
    /// Keep the table, for `nori yut advise`
    #[arg(long, value_name = "TABLE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flat: Flat,
    #[command(flatten)]
    rules: HouseRules,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let sticks = self.flat.or(Sticks::FAIR)?;
        let rules = self.rules.or(Rules::STATEMENT);
        let variant = Variant::new(rules, self.pieces, sticks).map_err(Failure::usage)?;
        // A mistyped path should not cost minutes of work.
        let file = self.out.map(|path| out.create(&path, None)).transpose()?;
        notice(format_args!("the table needs {} of memory", DecimalBytes(variant.memory())));

        let bar = progress_bar(PROGRESS_STEPS);
        let show = |share: f64| bar.set_position((share * PROGRESS_STEPS as f64) as u64);
        let table = Table::solve_with_progress(variant, show).map_err(Failure::new)?;
        if let Some(mut file) = file {
            file.write(|writer| table.write_to(writer))?;
            out.keep(file)?;
        }
        Ok(writeln!(out, "{:.6}", table.opening())?)
    }
}
