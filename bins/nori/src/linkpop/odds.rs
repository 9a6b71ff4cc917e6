//! `nori linkpop odds`.

use std::io::Write;

use clap::value_parser;
use linkpop_engine::{Budget, Share, Survey, Verdicts};
use serde::Serialize;

use super::deal::Deal;
use super::values;
use crate::shell::{Failure, Output, Seed, json_line, progress_bar};

const EXAMPLES: &str = "\
All cores are used, or as many as RAYON_NUM_THREADS says. The result does not depend on it.

Examples:
  nori linkpop odds --rows 30 --cols 30 --symbols 26 --games 10000
  nori linkpop odds --rows 8 --cols 18 --symbols 36 --headings S --games 1000 --solver";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    deal: Deal,
    /// How many symbols to use, from 1 to 62
    #[arg(long, value_name = "K", value_parser = values::symbols())]
    symbols: u8,
    /// How many boards to deal
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Also count the boards that the solver clears
    #[arg(long)]
    solver: bool,
    /// How much work the solver may do for each board; a million units take about a second
    #[arg(long, value_name = "N", default_value_t = Budget::default().0, requires = "solver")]
    budget: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    cleared: u64,
    share: Share,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<SolverReport>,
}

#[derive(Serialize)]
struct SolverReport {
    #[serde(flatten)]
    verdicts: Verdicts,
    share: Share,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let dealer = self.deal.dealer(self.symbols)?;
        let mut survey = Survey::new(dealer, self.games, &mut self.seed.rng())
            .map_err(|error| self.deal.blame(error))?;
        if self.solver {
            survey = survey.with_solver(Budget(self.budget));
        }
        let bar = progress_bar(self.games);
        let odds = survey.run_parallel(|games| bar.inc(games));
        drop(bar);

        let (games, cleared, share) = (odds.games, odds.cleared, odds.share());
        let solver = odds.solver.zip(odds.solver_share());
        if self.json {
            let solver = solver.map(|(verdicts, share)| SolverReport { verdicts, share });
            return Ok(json_line(out, &Report { games, cleared, share, solver })?);
        }
        let width = games.to_string().len();
        writeln!(out, "even deals           {games}")?;
        writeln!(out, "cleared by strategy  {cleared:width$}  {share}")?;
        if let Some((Verdicts { cleared, impossible, unknown }, share)) = solver {
            writeln!(out, "cleared by solver    {cleared:width$}  {share}")?;
            writeln!(out, "impossible           {impossible:width$}")?;
            writeln!(out, "unknown              {unknown:width$}")?;
        }
        Ok(writeln!(out, "The ranges are 95% intervals.")?)
    }
}
