//! `nori yut match`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::value_parser;
use serde::Serialize;
use yut_core::{Match, Rules, Score, Sticks, players};
use yut_player::{Level, Player};

use super::rules::{Flat, HouseRules};
use crate::shell::{Failure, Output, Seed, json_line, progress_bar};

pub(super) const HELP: &str = "\
The games go through every order in which the players can sit. Each line gives a player's wins,
their share, and the 95% interval of that share. The result does not depend on the number of cores.

Examples:
  nori yut match --players best,greedy --games 1000 --seed 1
  nori yut match --players casual,greedy,random --games 300 --rules family --json";

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// Two to four players
    #[arg(long, value_name = "P,P…", value_delimiter = ',', required = true)]
    #[arg(value_parser = player_names())]
    players: Vec<String>,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many pieces each team has, from 1 to 4
    #[arg(long, value_name = "N", default_value_t = 4)]
    pieces: usize,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flat: Flat,
    #[command(flatten)]
    rules: HouseRules,
}

/// The two simple players, and the levels of the built-in one.
fn player_names() -> PossibleValuesParser {
    PossibleValuesParser::new(["random", "greedy"].into_iter().chain(Level::ALL.map(Level::name)))
}

#[derive(Serialize)]
struct Report {
    players: Vec<String>,
    #[serde(flatten)]
    score: Score,
    intervals: Vec<(f64, f64)>,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let rules = self.rules.or(Rules::STATEMENT);
        let sticks = self.flat.for_games(Sticks::FAIR)?;
        let players = self.players;
        let levels: Vec<Option<Level>> = players.iter().map(|name| name.parse().ok()).collect();
        let games =
            Match::new(rules, players.len(), self.pieces, sticks).map_err(Failure::usage)?;

        let seeded = self.seed.rng();
        let bar = progress_bar(self.games.into());
        let rng_for = |number| {
            bar.inc(1);
            let mut rng = seeded.clone();
            rng.set_stream(number);
            rng
        };
        let score = games
            .play(self.games.into(), rng_for, |player, game, rng| match levels[player] {
                Some(level) => Player::new(level, sticks).choose(game),
                None if players[player] == "greedy" => players::greedy(game),
                None => players::random(game, rng),
            })
            .map_err(Failure::new)?;
        drop(bar);

        let intervals =
            (0..players.len()).map(|player| score.interval(player).into_inner()).collect();
        let report = Report { players, score, intervals };
        Ok(if self.json { json_line(out, &report) } else { report.print(out) }?)
    }
}

impl Report {
    fn print(&self, out: &mut Output) -> io::Result<()> {
        let Score { games, wins } = &self.score;
        let digits = games.to_string().len();
        for ((name, &wins), (low, high)) in self.players.iter().zip(wins).zip(&self.intervals) {
            let [share, low, high] =
                [wins as f64 / *games as f64, *low, *high].map(|it| 100.0 * it);
            writeln!(
                out,
                "{name:8}  {wins:digits$} of {games}  {share:5.1}%  ({low:.1}% to {high:.1}%)"
            )?;
        }
        Ok(())
    }
}
