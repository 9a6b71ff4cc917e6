//! `nori yut trace`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Serialize, Serializer};
use yut_core::{Outcome, Place, Position, Replay, Rules};

use super::colour::{print_board, team_style};
use super::rules::{HouseRules, read_moves};
use crate::shell::{Failure, Output, Source, json_line};

pub(super) const HELP: &str = "\
The input is a count, then one move a line: a piece (ABCD, abcd, WXYZ or wxyz) and a throw. A throw
is four sticks (each F or B) or a name: do gae geol yut mo back-do nak, or 도 개 걸 윷 모 빽도 낙.
Back-do may also be spelled backdo, 백도 or 뒷도.

Examples:
  nori yut gen --moves 20 | nori yut trace --svg game.svg
  printf '2\\nA 개\\nA 빽도\\n' | nori yut trace --back-do --json
  printf '2\\nA mo\\nA gae long\\n' | nori yut trace --optional-shortcuts";

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print one JSON object per move
    #[arg(long)]
    json: bool,
    /// Also draw the last position and the moves (the last 200, if there are more)
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    rules: HouseRules,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let start = Replay::new(self.rules.or(Rules::STATEMENT));
        let replay = read_moves(&self.source.read()?, start)?;
        // The picture comes first, so that `| head` cannot cut it off.
        if let Some(path) = &self.svg {
            out.save(path, self.source.path(), &(replay.to_svg() + "\n"))?;
        }
        for (number, (outcome, position)) in (1..).zip(replay.steps()) {
            let step = Step { number, outcome, position };
            if self.json { json_line(out, &step)? } else { step.print(out)? }
        }
        Ok(())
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
        let heading = team_style(out, outcome.played().piece.team());
        let gap = if *number > 1 { "\n" } else { "" };
        writeln!(out, "{gap}{heading}{number}. {outcome}{heading:#}")?;
        print_board(&position.to_string(), out)?;
        for place in [Place::Waiting, Place::Finished] {
            let pieces = position.pieces_at(place);
            if !pieces.is_empty() {
                writeln!(out, "{place}: {pieces}")?;
            }
        }
        Ok(())
    }
}
