//! `nori linkpop trace`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use linkpop_engine::{Board, Link, Move, Picture, Step, Symbol};
use serde::Serialize;

use super::counted;
use super::level::Levels;
use crate::shell::{Failure, Output, json_line};

const EXAMPLES: &str = "\
Cells are [row, column] from 0. In the input, `..` is an empty cell and `##` a wall.

Examples:
  nori linkpop gen --rows 4 --cols 6 --symbols 5 | nori linkpop trace
  nori linkpop trace big.in --case 7 --pops 200-220 --svg game.svg
  nori linkpop trace level.txt --grid --mode down";

/// More would make a picture too tall for viewers.
const MAX_PICTURED_CASES: usize = 40;
const LINK_STYLE: Style = AnsiColor::Red.on_default().bold();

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
    pops: Option<RangeInclusive<usize>>,
}

#[derive(Serialize)]
struct Line<'a> {
    case: usize,
    pop: usize,
    symbol: Symbol,
    segments: usize,
    path: Link,
    rounds: &'a [Vec<Move>],
    board: &'a Board,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let input = self.levels.read()?;
        let all = self.levels.cases(&input)?;
        let chosen = all.clone().filter(|&(case, _)| self.case.is_none_or(|only| only == case));
        if let Some(case) = self.case.filter(|_| chosen.clone().next().is_none()) {
            let found = counted(all.count(), "case");
            return Err(Failure::new(format_args!(
                "there is no case {case}: the input has {found}"
            )));
        }
        let pops = self.pops.unwrap_or(1..=usize::MAX);
        if let Some(path) = &self.svg {
            out.save(path, self.levels.path(), draw(chosen.clone(), &pops)?)?;
        }
        for (case, board) in chosen {
            if self.json {
                for (pop, step) in steps(&board, &pops) {
                    let Step { symbol, link: path, ref rounds, after: ref board, .. } = step;
                    let segments = path.segments();
                    json_line(out, &Line { case, pop, symbol, segments, path, rounds, board })?;
                }
            } else {
                print_game(out, case, board, &pops)?;
            }
        }
        Ok(())
    }
}

fn pop_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a pop such as 7, or a range such as 7-12"),
    }
}

fn steps(board: &Board, pops: &RangeInclusive<usize>) -> impl Iterator<Item = (usize, Step)> {
    (1..=*pops.end()).zip(board.trace()).skip(pops.start() - 1)
}

fn draw(
    cases: impl Iterator<Item = (usize, Board)>,
    pops: &RangeInclusive<usize>,
) -> Result<String, Failure> {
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

fn print_game(
    out: &mut Output,
    case: usize,
    mut board: Board,
    pops: &RangeInclusive<usize>,
) -> io::Result<()> {
    let bold = out.style(Style::new().bold());
    writeln!(out, "{bold}Case {case}{bold:#}")?;
    for (pop, step) in steps(&board, pops) {
        write!(out, "{bold}Pop {pop}{bold:#}: {} along {}", step.symbol, step.link)?;
        if !step.rounds.is_empty() {
            let moves = counted(step.rounds.iter().flatten().count(), "move");
            write!(out, ", then {moves} in {}", counted(step.rounds.len(), "round"))?;
        }
        writeln!(out)?;
        print_boards(out, &step)?;
    }
    let pops = counted(std::iter::from_fn(|| board.pop_best()).count(), "pop");
    match board.blocks_left() {
        0 => writeln!(out, "Cleared after {pops}")?,
        left => writeln!(out, "Stuck after {pops}, with {} left", counted(left, "block"))?,
    }
    writeln!(out, "{board}\n")
}

/// The link on its board and, beside it, the settled board as the judge would print it.
fn print_boards(out: &mut Output, step: &Step) -> io::Result<()> {
    let (diagram, settled) = (step.before.diagram(step.link), format!("\n{}\n\n", step.after));
    let is_link = |c: char| !c.is_ascii() || matches!(c, '[' | ']');
    for (left, right) in diagram.lines().zip(settled.lines()) {
        let line = format!("{left}  {right}");
        if out.is_coloured() {
            for c in line.trim_end().chars() {
                let style = if is_link(c) { LINK_STYLE } else { Style::new() };
                write!(out, "{style}{c}{style:#}")?;
            }
            writeln!(out)?;
        } else {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
