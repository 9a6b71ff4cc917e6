//! `nori linkpop gen`.

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;
use linkpop_engine::Verdict;

use super::deal::Deal;
use super::solve::Report;
use super::values;
use crate::shell::{Failure, Output, Seed, json_line};

const EXAMPLES: &str = "\
Examples:
  nori linkpop gen --rows 30 --cols 30 --cases 30 --seed 1 > big.in
  nori linkpop gen --rows 8 --cols 18 --headings D --solvable --pops solution.jsonl
  nori linkpop gen --shape level.txt --symbols 36 --mode inward-horizontal --solvable";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    deal: Deal,
    /// How many symbols to use, from 1 to 62; the judge takes only the first 26
    #[arg(long, value_name = "K", default_value_t = 26, value_parser = values::symbols())]
    symbols: u8,
    /// How many boards; the contest allows 30
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    cases: u32,
    /// Deal in pairs, spread evenly over the symbols
    #[arg(long)]
    even: bool,
    /// Deal in pairs, and only boards that some order of pops clears
    #[arg(long)]
    solvable: bool,
    /// Also write the pops that clear each board, as `solve --json` does
    #[arg(long, value_name = "OUT", requires = "solvable")]
    pops: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let dealer = self.deal.dealer(self.symbols)?;
        let shape = self.deal.shape.as_deref();
        let mut solutions = self.pops.map(|path| out.create(&path, shape)).transpose()?;
        let mut rng = self.seed.rng();
        let blame = |error| self.deal.blame(error);
        for _ in 0..self.cases {
            let board = if self.solvable {
                let (board, pops) = dealer.solvable(&mut rng).map_err(blame)?;
                if let Some(solutions) = &mut solutions {
                    solutions
                        .write(|file| json_line(file, &Report::of(&Verdict::Cleared(pops))))?;
                }
                board
            } else if self.even {
                dealer.even(&mut rng).map_err(blame)?
            } else {
                dealer.random(&mut rng)
            };
            out.write_all(linkpop_parse::write_position(&board).as_bytes())?;
        }
        out.write_all(linkpop_parse::END.as_bytes())?;
        solutions.map_or(Ok(()), |solutions| out.keep(solutions))
    }
}
