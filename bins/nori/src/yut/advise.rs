//! `nori yut advise`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;
use yut_core::{Game, GameError, MoveError, Pool, Replay, Rules, Sticks, Team, Throw, Throws};
use yut_player::{Level, Player};
use yut_solver::{Table, Variant};

use super::rules::{Flat, HouseRules, name_the_option, read_moves};
use crate::shell::{Failure, Output, Source, json_line, notice};

pub(super) const HELP: &str = "\
The input is the moves so far, as `nori yut trace` reads them. A game of fewer than four pieces
uses the first letters: A, B, a and b for two. Each line printed is the team's chance of winning
after a move, and then the move; the best is first.

Examples:
  printf '2\\nA gae\\na geol\\n' | nori yut advise --team upper --throw do
  echo 0 | nori yut advise --rules family --team upper --throw mo,geol --json
  nori yut solve --pieces 2 --out two.yut
  printf '2\\nA gae\\na geol\\n' | nori yut advise --team upper --throw do --table two.yut";

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The team to move
    #[arg(long)]
    team: Letters,
    /// What it has thrown and not yet spent: four sticks (FFBB) or a name (gae, 개) for each throw
    #[arg(long, value_name = "T[,T…]", value_delimiter = ',', required = true)]
    throw: Vec<Throw>,
    /// How many pieces each team has, from 1 to 4 [default: 4, or the table's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4))]
    pieces: Option<u8>,
    /// How many teams play, if the last of them has not moved yet
    #[arg(long, value_name = "N", default_value_t = 2, hide_default_value = true)]
    #[arg(value_parser = value_parser!(u8).range(2..=4))]
    teams: u8,
    /// Ask a table from `nori yut solve --out`, not the built-in player
    #[arg(long)]
    table: Option<PathBuf>,
    /// Print one JSON object per move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flat: Flat,
    #[command(flatten)]
    rules: HouseRules,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Letters {
    /// The pieces ABCD; also `first` or `A`
    #[value(aliases = ["first", "A"])]
    Upper,
    /// The pieces abcd; also `second` or `a`
    #[value(aliases = ["second", "a"])]
    Lower,
    /// The pieces WXYZ; also `W`
    #[value(alias = "W")]
    Third,
    /// The pieces wxyz; also `w`
    #[value(alias = "w")]
    Fourth,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let rules = self.rules.or(Rules::STATEMENT);
        let pool = self.pool(rules)?;
        // The input may be long in coming, and the table be replaced meanwhile.
        let input = self.source.read()?;
        let table = self.table.as_deref().map(open).transpose()?;
        let solved = table.as_ref().map(Table::variant);
        let sticks = self.flat.or(solved.map_or(Sticks::FAIR, Variant::sticks))?;
        let pieces = self.pieces.map_or(solved.map_or(4, Variant::pieces), usize::from);
        if let Some(flat) = solved.map(|it| it.sticks().flat()).filter(|&it| it != sticks.flat()) {
            let asked = sticks.flat();
            return Err(Failure::usage(format!(
                "expected --flat {flat}, as the table has, found {asked}"
            )));
        }

        let team = Team::ALL[self.team as usize];
        let mut start =
            Replay::with_teams(rules, self.teams.into(), pieces).map_err(Failure::usage)?;
        start.admit(team);
        let position = read_moves(&input, start)?.position();
        let game = Game::with_pool(rules, position, team, pool).map_err(Failure::new)?;
        if let Some(winner) = game.winner() {
            return Err(Failure::new(GameError::Over(winner)));
        }

        let choices = match table.zip(self.table) {
            Some((table, path)) => {
                table.rank(&game).map_err(|error| Failure::in_file(&path, error))?
            }
            None => Player::new(Level::default(), sticks).rank(&game),
        };
        if choices.is_empty() {
            notice("the throw is lost, so there is no move to make");
        }
        for choice in choices {
            if self.json { json_line(out, &choice)? } else { writeln!(out, "{choice}")? }
        }
        Ok(())
    }

    /// The throws, unless the command line alone shows that they cannot be asked about.
    fn pool(&self, rules: Rules) -> Result<Pool, Failure> {
        if self.table.is_some() {
            if self.throw.contains(&Throw::BackDo) {
                return Err(Failure::usage("the solved game has no back-do"));
            }
            Variant::new(rules, 1, Sticks::FAIR).map_err(Failure::usage)?;
        }
        for &throw in &self.throw {
            let refusal =
                |error: MoveError| Failure::usage(format!("{error}{}", name_the_option(error)));
            rules.allow(throw).map_err(refusal)?;
        }
        match self.throw.len() {
            count @ 2.. if rules.throws == Throws::AsThrown => Err(Failure::usage(format!(
                "expected one throw, found {count}; pass --pooled or --rules family to pool them"
            ))),
            _ => Ok(self.throw.iter().copied().collect()),
        }
    }
}

fn open(path: &Path) -> Result<Table<'static>, Failure> {
    let failure = |error| Failure::in_file(path, error);
    // A pipe cannot seek, and opening one could wait for ever.
    if !fs::metadata(path).map_err(failure)?.is_file() {
        let refusal = "expected a table in a file, found a directory, pipe or device";
        return Err(Failure::in_file(path, refusal));
    }
    Table::from_reader(File::open(path).map_err(failure)?)
        .map_err(|error| Failure::in_file(path, error))
}
