//! One game as text or as JSON Lines.

use std::io::{self, Write};
use std::iter;
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use linkpop_engine::{Board, Link, Move, Step, Symbol};
use serde::Serialize;

use super::sheet::Sheet;
use crate::linkpop::counted;
use crate::shell::Output;

const LINK_STYLE: Style = AnsiColor::Red.on_default().bold();

/// The pops to show, counted from 1.
pub(super) type Pops = RangeInclusive<usize>;

/// A line of JSON, but for its last key, `board`.
#[derive(Serialize)]
struct Line<'a> {
    case: usize,
    pop: usize,
    symbol: Symbol,
    segments: usize,
    path: Link,
    rounds: &'a [Vec<Move>],
}

pub(super) fn json(out: &mut Output, case: usize, board: Board, pops: &Pops) -> io::Result<()> {
    let mut settled = Sheet::of_json(&board)?;
    let mut line = Vec::new();
    for (pop, step) in (1..=*pops.end()).zip(board.trace()) {
        settled.follow(&step);
        if pops.contains(&pop) {
            let Step { symbol, link: path, ref rounds, .. } = step;
            let segments = path.segments();
            line.clear();
            serde_json::to_writer(&mut line, &Line { case, pop, symbol, segments, path, rounds })?;
            let unclosed = &line[..line.len() - 1];
            for part in [unclosed, br#","board":"#, settled.text(), b"}\n"] {
                out.write_all(part)?;
            }
        }
    }
    Ok(())
}

pub(super) fn text(out: &mut Output, case: usize, mut board: Board, pops: &Pops) -> io::Result<()> {
    let bold = out.style(Style::new().bold());
    writeln!(out, "{bold}Case {case}{bold:#}")?;
    let mut settled = Sheet::of_symbols(&board);
    let mut page = Vec::new();
    for (pop, step) in (1..=*pops.end()).zip(board.trace()) {
        settled.follow(&step);
        if pops.contains(&pop) {
            page.clear();
            write!(page, "{bold}Pop {pop}{bold:#}: {} along {}", step.symbol, step.link)?;
            if !step.rounds.is_empty() {
                let moves = counted(step.rounds.iter().map(Vec::len).sum(), "move");
                write!(page, ", then {moves} in {}", counted(step.rounds.len(), "round"))?;
            }
            page.push(b'\n');
            side_by_side(&mut page, &step, &settled, out.is_coloured());
            out.write_all(&page)?;
        }
    }
    let pops = counted(iter::from_fn(|| board.pop_best()).count(), "pop");
    match board.blocks_left() {
        0 => writeln!(out, "Cleared after {pops}")?,
        left => writeln!(out, "Stuck after {pops}, with {} left", counted(left, "block"))?,
    }
    writeln!(out, "{board}\n")
}

/// The link on its board and, beside it, the settled board as the judge would print it.
fn side_by_side(page: &mut Vec<u8>, step: &Step, settled: &Sheet, is_coloured: bool) {
    let mut diagram = step.before.diagram(step.link);
    if is_coloured {
        diagram = colour_the_link(&diagram);
    }
    let mut rows = settled.text().chunks(step.after.size().cols() + 1);
    for (index, line) in diagram.split('\n').enumerate() {
        // The diagram's first and last lines are the margin, which has nothing beside it.
        let parts: [&[u8]; 3] = match (index > 0).then(|| rows.next()).flatten() {
            Some(row) => [line.as_bytes(), b"  ", row],
            None => [line.as_bytes().trim_ascii_end(), b"", b"\n"],
        };
        parts.iter().for_each(|part| page.extend_from_slice(part));
    }
}

fn colour_the_link(diagram: &str) -> String {
    let mut coloured = String::new();
    for character in diagram.chars() {
        if !character.is_ascii() || matches!(character, '[' | ']') {
            coloured += &format!("{LINK_STYLE}{character}{LINK_STYLE:#}");
        } else {
            coloured.push(character);
        }
    }
    coloured
}
