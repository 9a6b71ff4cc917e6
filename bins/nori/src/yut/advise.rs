//! `nori yut advise`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use yut_core::{Game, Replay, Rules, Team, Throw};
use yut_solver::Table;

use crate::shell::{Failure, Output, Source};

pub(super) const HELP: &str = "\
The input is the moves so far, as `nori yut trace` reads them. A game of fewer than four pieces
uses the first letters: A, B, a and b for two. Each line printed is the team's chance of winning
after a move, and then the move; the best is first.

Examples:
  nori yut solve --pieces 2 --out two.yut
  printf '2\\nA gae\\na geol\\n' | nori yut advise --team upper --throw do --table two.yut";

#[derive(Debug, clap::Args)]
pub(crate) struct Advise {
    #[command(flatten)]
    source: Source,
    /// The team to move
    #[arg(long)]
    team: Letters,
    /// What it threw: four sticks (FFBB) or a name (gae, 개)
    #[arg(long, value_name = "T")]
    throw: Throw,
    /// A table from `nori yut solve --out`
    #[arg(long)]
    table: PathBuf,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Letters {
    /// The pieces ABCD
    Upper,
    /// The pieces abcd
    Lower,
}

impl Advise {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        if self.throw == Throw::BackDo {
            return Err(Failure::usage("the solved game has no back-do"));
        }
        let bytes = map(&self.table).map_err(|error| Failure::in_file(&self.table, error))?;
        let table =
            Table::from_bytes(&bytes).map_err(|error| Failure::in_file(&self.table, error))?;

        let start = Replay::with_pieces(Rules::STATEMENT, table.variant().pieces());
        let start = start.map_err(Failure::new)?;
        let replay = self.source.read()?.parse(|bytes| yut_parse::replay_with(bytes, start))?;
        let team = match self.team {
            Letters::Upper => Team::First,
            Letters::Lower => Team::Second,
        };
        let game = Game::from_position(Rules::STATEMENT, replay.position(), team);
        let mut game = game.map_err(Failure::new)?;
        game.throw(self.throw).map_err(Failure::new)?;
        for choice in table.rank(&game).map_err(Failure::new)? {
            writeln!(out, "{:.4}  {}", choice.chance, choice.outcome)?;
        }
        Ok(())
    }
}

/// Mapping reads only the few pages that a look-up touches, out of as many as a million.
#[expect(unsafe_code)]
fn map(path: &Path) -> io::Result<Mmap> {
    // The system's own word for this is "No such device".
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(
            "expected a table in a file, found a directory, pipe or device",
        ));
    }
    // SAFETY: a mapped file must not change. `nori` never writes a table in place: it renames a
    // new file over the old one, which leaves the mapped one as it was.
    unsafe { Mmap::map(&File::open(path)?) }
}
