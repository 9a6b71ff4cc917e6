//! One game as text or as JSON Lines.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::iter;
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use linkpop_engine::{Board, Link, Move, Step, Symbol};
use serde::Serialize;

use super::board_text::BoardText;
use crate::linkpop::counted;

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
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    numbers: &'a BTreeMap<Symbol, i64>,
}

/// What to print of each game, and how.
pub(super) struct Printer {
    pub(super) pops: Pops,
    /// What the symbols stand for in a level of numbers.
    pub(super) numbers: BTreeMap<Symbol, i64>,
    pub(super) is_json: bool,
    pub(super) is_coloured: bool,
}

impl Printer {
    /// Appends the game of `board` to `buffer`.
    pub(super) fn print(&self, buffer: &mut Vec<u8>, case: usize, board: Board) -> io::Result<()> {
        if self.is_json { self.json(buffer, case, &board) } else { self.text(buffer, case, board) }
    }

    fn json(&self, buffer: &mut Vec<u8>, case: usize, board: &Board) -> io::Result<()> {
        let mut settled = BoardText::of_json(board)?;
        for (pop, step) in (1..=*self.pops.end()).zip(board.trace()) {
            settled.follow(&step);
            if self.pops.contains(&pop) {
                let Step { symbol, link: path, ref rounds, .. } = step;
                let (segments, numbers) = (path.segments(), &self.numbers);
                let line = Line { case, pop, symbol, segments, path, rounds, numbers };
                serde_json::to_writer(&mut *buffer, &line)?;
                // The object is opened again for its last key.
                buffer.pop();
                append(buffer, [br#","board":"#, settled.text(), b"}\n"]);
            }
        }
        Ok(())
    }

    fn text(&self, buffer: &mut Vec<u8>, case: usize, mut board: Board) -> io::Result<()> {
        let bold = if self.is_coloured { Style::new().bold() } else { Style::new() };
        writeln!(buffer, "{bold}Case {case}{bold:#}")?;
        if !self.numbers.is_empty() {
            let key = self.numbers.iter().map(|(symbol, number)| format!("{symbol} = {number}"));
            writeln!(buffer, "Symbols: {}", Vec::from_iter(key).join(", "))?;
        }
        let mut settled = BoardText::of_symbols(&board);
        let mut pops = 0;
        for (pop, step) in (1..=*self.pops.end()).zip(board.trace()) {
            settled.follow(&step);
            if self.pops.contains(&pop) {
                write!(buffer, "{bold}Pop {pop}{bold:#}: {} along {}", step.symbol, step.link)?;
                if !step.rounds.is_empty() {
                    let moves = counted(step.rounds.iter().map(Vec::len).sum(), "move");
                    write!(buffer, ", then {moves} in {}", counted(step.rounds.len(), "round"))?;
                }
                buffer.push(b'\n');
                self.side_by_side(buffer, &step, &settled);
            }
            pops = pop;
            board = step.after;
        }
        let pops = counted(pops + iter::from_fn(|| board.pop_best()).count(), "pop");
        match board.blocks_left() {
            0 => writeln!(buffer, "Cleared after {pops}")?,
            left => writeln!(buffer, "Stuck after {pops}, with {} left", counted(left, "block"))?,
        }
        writeln!(buffer, "{board}\n")
    }

    /// The link on its board and, beside it, the settled board as the judge would print it.
    fn side_by_side(&self, buffer: &mut Vec<u8>, step: &Step, settled: &BoardText) {
        let mut diagram = step.before.diagram(step.link);
        if self.is_coloured {
            diagram = colour_the_link(&diagram);
        }
        let cols = step.after.size().cols();
        let mut rest = diagram.as_bytes();
        let mut next_line = || {
            // A line has three characters for each cell and margin, so its end is no sooner.
            let shortest = 3 * (cols + 2);
            let more = rest[shortest..].iter().take_while(|&&byte| byte != b'\n').count();
            let (line, after) = rest.split_at(shortest + more);
            rest = after.get(1..).unwrap_or_default();
            line
        };
        append(buffer, [next_line().trim_ascii_end(), b"\n"]);
        for row in settled.text().chunks(cols + 1) {
            append(buffer, [next_line(), b"  ", row]);
        }
        append(buffer, [next_line().trim_ascii_end(), b"\n"]);
    }
}

fn append<const N: usize>(buffer: &mut Vec<u8>, parts: [&[u8]; N]) {
    parts.iter().for_each(|part| buffer.extend_from_slice(part));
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
