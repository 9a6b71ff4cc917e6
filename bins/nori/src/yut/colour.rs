//! Each team's colour.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use yut_core::{Piece, Team};

use crate::shell::Output;

pub(super) fn team_style(out: &Output, team: Team) -> Style {
    let colours = [AnsiColor::Red, AnsiColor::Blue, AnsiColor::Green, AnsiColor::Magenta];
    out.style(colours[team.index()].on_default().bold())
}

/// Prints a board whose only Latin letters are pieces. It is copied in whole runs between them.
pub(super) fn print_board(board: &str, out: &mut Output) -> io::Result<()> {
    if !out.is_coloured() {
        return out.write_all(board.as_bytes());
    }
    for run in board.as_bytes().split_inclusive(u8::is_ascii_alphabetic) {
        let piece = run.last().and_then(|&letter| Piece::from_letter(letter.into()));
        out.write_all(&run[..run.len() - usize::from(piece.is_some())])?;
        if let Some(piece) = piece {
            let style = team_style(out, piece.team());
            write!(out, "{style}{piece}{style:#}")?;
        }
    }
    Ok(())
}
