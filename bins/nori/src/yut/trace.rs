//! `nori yut trace`.

use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use yut_core::{Finishing, MoveError, Outcome, Piece, Place, Position, Rules, Shortcuts, Team};

use crate::shell::{Failure, Output, Source, json_line};

pub(super) const HELP: &str = "\
The input is a count, then one move a line: a piece (one of ABCDabcd) and a throw. A throw is four
sticks (each F or B) or a name: do gae geol yut mo back-do, or 도 개 걸 윷 모 빽도.

Examples:
  nori yut gen --moves 20 | nori yut trace --svg game.svg
  printf '2\\nA 개\\nA 빽도\\n' | nori yut trace --back-do --json
  printf '2\\nA mo\\nA gae long\\n' | nori yut trace --optional-shortcuts";

#[derive(Debug, clap::Args)]
pub(crate) struct Trace {
    #[command(flatten)]
    source: Source,
    /// Print one JSON object per move
    #[arg(long)]
    json: bool,
    /// Also draw the last position and the moves (the last 200, if there are more)
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Allow the throw back-do (빽도), one step back
    #[arg(long, help_heading = "House rules")]
    back_do: bool,
    /// Allow `long` after a throw, to decline the shortcut from 앞밭, 뒷밭 or 방
    #[arg(long, help_heading = "House rules")]
    optional_shortcuts: bool,
    /// Finish a piece when it reaches home, not only when it passes it
    #[arg(long, help_heading = "House rules")]
    reach_home: bool,
}

impl Trace {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let read = |bytes| yut_parse::replay_with(bytes, self.rules()).map_err(name_the_flag);
        let input = self.source.read()?;
        let replay = input.parse(read)?;
        // The picture comes first, so that `| head` cannot cut it off.
        if let Some(path) = &self.svg {
            out.save(path, self.source.path(), replay.to_svg() + "\n")?;
        }
        for (number, (outcome, position)) in (1..).zip(replay.steps()) {
            let step = Step { number, outcome, position };
            if self.json { json_line(out, &step)? } else { step.print(out)? }
        }
        Ok(())
    }

    fn rules(&self) -> Rules {
        Rules {
            back_do: self.back_do,
            shortcuts: if self.optional_shortcuts {
                Shortcuts::Optional
            } else {
                Shortcuts::Forced
            },
            finishing: if self.reach_home { Finishing::ReachHome } else { Finishing::PassHome },
            ..Rules::STATEMENT
        }
    }
}

fn name_the_flag(error: yut_parse::Error) -> String {
    match error.rule() {
        Some(MoveError::BackDoIsOff) => format!("{error}; pass --back-do to allow it"),
        Some(MoveError::ShortcutsAreForced) => {
            format!("{error}; pass --optional-shortcuts to allow the long way")
        }
        _ => error.to_string(),
    }
}

#[derive(Serialize)]
struct Step {
    #[serde(rename = "move")]
    number: usize,
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(rename = "positions", serialize_with = "places_by_letter")]
    position: Position,
}

fn places_by_letter<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(position.pieces())
}

impl Step {
    fn print(&self, out: &mut Output) -> io::Result<()> {
        let Self { number, outcome, position } = self;
        let heading = out.style(team_style(outcome.played().piece));
        let gap = if *number > 1 { "\n" } else { "" };
        writeln!(out, "{gap}{heading}{number}. {outcome}{heading:#}")?;
        if out.is_coloured() {
            print_in_colour(*position, out)?;
        } else {
            write!(out, "{position}")?;
        }
        for place in [Place::Waiting, Place::Finished] {
            let pieces = position.pieces_at(place);
            if !pieces.is_empty() {
                writeln!(out, "{place}: {pieces}")?;
            }
        }
        Ok(())
    }
}

/// The drawing, copied in whole runs between the letters of its few pieces.
fn print_in_colour(position: Position, out: &mut Output) -> io::Result<()> {
    for run in position.to_string().as_bytes().split_inclusive(u8::is_ascii_alphabetic) {
        let piece = run.last().and_then(|&letter| Piece::from_letter(letter.into()));
        out.write_all(&run[..run.len() - usize::from(piece.is_some())])?;
        if let Some(piece) = piece {
            let style = team_style(piece);
            write!(out, "{style}{piece}{style:#}")?;
        }
    }
    Ok(())
}

fn team_style(piece: Piece) -> Style {
    let colour = if piece.team() == Team::First { AnsiColor::Red } else { AnsiColor::Blue };
    colour.on_default().bold()
}
