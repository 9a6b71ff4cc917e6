//! `nori linkpop solve`.

use std::io::Write;

use linkpop_engine::{Budget, Cell, Search, Verdict};
use serde::Serialize;

use super::counted;
use super::level::Levels;
use crate::shell::{Failure, Output, json_line};

const EXAMPLES: &str = "\
Cells are [row, column] from 0, on the board as it stands at that pop.
In the input, `..` is an empty cell and `##` a wall.

Examples:
  nori linkpop gen --rows 4 --cols 6 --symbols 6 --even | nori linkpop solve
  nori linkpop solve boards.in --json
  nori linkpop solve level.txt --grid --headings D";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// Print one JSON object per case
    #[arg(long)]
    json: bool,
    /// How much work to do in each case before answering `unknown`; a million units take about a second
    #[arg(long, value_name = "N", default_value_t = Budget::default().0)]
    budget: u64,
}

#[derive(Serialize)]
pub(super) struct Report {
    verdict: String,
    pops: Vec<(Cell, Cell)>,
}

impl Report {
    pub(super) fn of(verdict: &Verdict) -> Self {
        let pops = verdict.pops().iter().map(|link| link.ends()).collect();
        Self { verdict: verdict.to_string(), pops }
    }
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        for (case, board) in self.levels.cases(&self.levels.source.read()?)? {
            let mut search = Search::new(&board, Budget(self.budget));
            let verdict = search.finish();
            if self.json {
                json_line(out, &Report::of(&verdict))?;
                out.flush()?;
                continue;
            }
            let detail = match &verdict {
                Verdict::Cleared(pops) => format!(" in {}", counted(pops.len(), "pop")),
                Verdict::Impossible => String::new(),
                Verdict::Unknown if search.is_out_of_memory() => {
                    "; the search filled the 256 MiB that it may use".into()
                }
                Verdict::Unknown => "; a larger --budget may decide it".into(),
            };
            writeln!(out, "Case {case}: {verdict}{detail}")?;
            for link in verdict.pops() {
                writeln!(out, "  {} {}", link.from(), link.to())?;
            }
            out.flush()?;
        }
        Ok(())
    }
}
