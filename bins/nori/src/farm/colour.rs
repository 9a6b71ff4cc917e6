//! Lettered grids on a terminal.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use crate::shell::Output;

/// Light enough for black letters on any theme, and close to the colours of the pictures.
const BACKGROUNDS: [u8; 9] = [74, 221, 114, 209, 140, 79, 218, 143, 103];
const BLACK: Ansi256Color = Ansi256Color(16);

/// Writes a grid, each letter on a colour of its own if colour is wanted.
pub(crate) fn write_lettered(out: &mut Output, grid: &str) -> io::Result<()> {
    if !out.is_coloured() {
        return out.write_all(grid.as_bytes());
    }
    grid.as_bytes().chunk_by(u8::eq).try_for_each(|run| {
        let style = style_of(run[0]);
        style.write_to(out)?;
        out.write_all(run)?;
        style.write_reset_to(out)
    })
}

fn style_of(character: u8) -> Style {
    match character {
        b'a'..=b'z' => {
            let background = BACKGROUNDS[usize::from(character - b'a') % BACKGROUNDS.len()];
            BLACK.on(Ansi256Color(background))
        }
        b'#' | b'_' => Style::new().bold(),
        b'|' | b'-' | b'+' => Style::new().dimmed(),
        _ => Style::new(),
    }
}
