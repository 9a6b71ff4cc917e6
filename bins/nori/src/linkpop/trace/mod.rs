//! `nori linkpop trace`.

mod board_text;
mod print;

use std::io::{self, Write};
use std::path::PathBuf;

use linkpop_engine::{Board, Picture};
use rayon::prelude::*;

use self::print::{Pops, Printer};
use super::counted;
use super::level::Levels;
use crate::shell::{Failure, Output};

const EXAMPLES: &str = "\
Cells are [row, column] from 0. In the input, `..` is an empty cell and `##` a wall.

Examples:
  nori linkpop gen --rows 4 --cols 6 --symbols 5 | nori linkpop trace
  nori linkpop trace big.in --case 7 --pops 200-220 --svg game.svg
  nori linkpop trace level.txt --grid --mode down
  nori linkpop trace level.csv --grid --empty 0";

/// More would make a picture too tall for viewers.
const MAX_PICTURED_CASES: usize = 40;
/// The text of a full board's game takes about 2 MB.
const GAMES_AT_ONCE: usize = 4;
const CELLS_WORTH_A_THREAD: usize = 200;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// Print one JSON object per pop
    #[arg(long)]
    json: bool,
    /// Also draw the games; of long ones, evenly spaced pops
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Show only this case, counted from 1
    #[arg(long, value_name = "K")]
    case: Option<usize>,
    /// Show only these pops, counted from 1
    #[arg(long, value_name = "FIRST[-LAST]", value_parser = pop_range)]
    pops: Option<Pops>,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let input = self.levels.source.read()?;
        let all = self.levels.cases(&input)?;
        let chosen = all.clone().filter(|&(case, _)| self.case.is_none_or(|only| only == case));
        if let Some(case) = self.case.filter(|_| chosen.clone().next().is_none()) {
            let found = counted(all.count(), "case");
            return Err(Failure::new(format_args!(
                "there is no case {case}: the input has {found}"
            )));
        }
        let pops = self.pops.clone().unwrap_or(1..=usize::MAX);
        if let Some(path) = &self.svg {
            out.save(path, self.levels.source.path(), &draw(chosen.clone(), &pops)?)?;
        }
        let numbers = self.levels.numbers(&input)?.into_iter().collect();
        let printer = Printer { pops, numbers, is_json: self.json, is_coloured: out.is_coloured() };
        Ok(print_all(out, chosen, &printer)?)
    }
}

/// Prints a few games at a time, each into a buffer of its own, and writes the buffers in order.
fn print_all(
    out: &mut Output,
    cases: impl Iterator<Item = (usize, Board)>,
    printer: &Printer,
) -> io::Result<()> {
    let mut cases = cases.peekable();
    let mut buffers = vec![Vec::new(); GAMES_AT_ONCE];
    while cases.peek().is_some() {
        let games: Vec<_> = cases.by_ref().take(GAMES_AT_ONCE).collect();
        let is_small = games.iter().all(|(_, board)| board.size().area() < CELLS_WORTH_A_THREAD);
        let jobs = buffers.par_iter_mut().zip(games);
        jobs.with_min_len(if is_small { GAMES_AT_ONCE } else { 1 })
            .try_for_each(|(buffer, (case, board))| printer.print(buffer, case, board))?;
        for buffer in &mut buffers {
            out.write_all(buffer)?;
            buffer.clear();
        }
    }
    Ok(())
}

fn pop_range(text: &str) -> Result<Pops, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a pop such as 7, or a range such as 7-12"),
    }
}

fn draw(cases: impl Iterator<Item = (usize, Board)>, pops: &Pops) -> Result<String, Failure> {
    let mut picture = Picture::default();
    for (index, (case, board)) in cases.enumerate() {
        if index == MAX_PICTURED_CASES {
            let limit = format_args!("a picture holds up to {index} cases; choose one with --case");
            return Err(Failure::new(limit));
        }
        picture.add(&format!("Case {case}"), &board, pops.clone());
    }
    Ok(picture.to_svg() + "\n")
}
