//! The boards that `trace` and `solve` read.

use linkpop_engine::{Board, Heading, Mode, Symbol};
use linkpop_parse::{Error, ErrorKind, Level};

use super::values;
use crate::shell::{Failure, Input, Source};

#[derive(Debug, clap::Args)]
pub(super) struct Levels {
    #[command(flatten)]
    pub(super) source: Source,
    /// Read one level with no header: one character a cell, or separated numbers; `.` and `-` are empty, `#` is a wall
    #[arg(long)]
    grid: bool,
    /// What else marks an empty cell of the grid, such as 0 or -1; `.` keeps 0 as a symbol
    #[arg(long, value_name = "TOKEN", value_parser = values::token, allow_negative_numbers = true)]
    #[arg(requires = "grid")]
    empty: Option<String>,
    /// The heading of every block of the grid: Up, Down, Left, Right or Stay
    #[arg(long, value_name = "H", default_value = "S", value_parser = values::heading)]
    #[arg(requires = "grid")]
    headings: Heading,
    /// Move the blocks as in this Onet mode, whatever their headings
    #[arg(long, value_name = "NAME", value_parser = values::mode(), conflicts_with = "headings")]
    mode: Option<Mode>,
}

impl Levels {
    /// The boards of an input that has no mistake, each with its case number.
    pub(super) fn cases<'a>(
        &self,
        input: &'a Input,
    ) -> Result<impl Iterator<Item = (usize, Board)> + Clone + use<'a>, Failure> {
        let (level, cases) = if self.grid {
            (Some(self.level(input)?.board), None)
        } else {
            (None, Some(input.parse(cases)?))
        };
        let mode = self.mode;
        let in_mode = move |board: Board| match mode {
            Some(mode) => board.with_mode(mode),
            None => board,
        };
        Ok((1..).zip(level.into_iter().chain(cases.into_iter().flatten()).map(in_mode)))
    }

    /// The number that each symbol stands for, if the input is a grid that needs such a key.
    pub(super) fn numbers(&self, input: &Input) -> Result<Vec<(Symbol, i64)>, Failure> {
        Ok(if self.grid { self.level(input)?.numbers } else { Vec::new() })
    }

    fn level(&self, input: &Input) -> Result<Level, Failure> {
        input.parse(|bytes| {
            linkpop_parse::level(bytes, self.headings, self.empty.as_deref()).map_err(|error| {
                let has_a_case = linkpop_parse::positions(bytes)
                    .is_ok_and(|mut all| matches!(all.next(), Some(Ok(_))));
                advise(&error, has_a_case, "this input has a header, so leave out --grid")
            })
        })
    }
}

fn cases(bytes: &[u8]) -> Result<impl Iterator<Item = Board> + Clone, String> {
    linkpop_parse::positions(bytes).and_then(|all| all.checked()).map_err(|error| {
        let is_a_grid = linkpop_parse::level(bytes, Heading::Stay, Some("."))
            .map_or_else(|as_grid| as_grid.kind() == ErrorKind::Limit, |_| true);
        // A header alone would pass for a grid of digits.
        let applies = is_a_grid && error.kind() != ErrorKind::CutOff;
        advise(&error, applies, "pass --grid for a level with no header")
    })
}

fn advise(error: &Error, applies: bool, advice: &str) -> String {
    if applies { format!("{error}\nnote: {advice}") } else { error.to_string() }
}
