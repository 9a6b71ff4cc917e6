//! `nori yut play`.

use std::io::{self, BufRead, Read, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand_chacha::ChaCha8Rng;
use yut_core::{Action, Game, Move, Phase, Rules, Step, Sticks, Team};
use yut_player::{Level, Player};

use super::colour::{print_board, team_style};
use super::rules::{Flat, HouseRules};
use crate::shell::{Failure, Output, Seed, waiting_for_input};

pub(super) const HELP: &str = "\
You have the pieces ABCD, and start. The sticks are thrown for you. Answer with the number of a
move, `u` to take back your last one, or `q` to stop. A review of the game follows.

Examples:
  nori yut play
  nori yut play --level beginner --pieces 2 --nak 0.05";

const YOU: Team = Team::First;
const LONGEST_ANSWER: u64 = 4096;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// How well the computer plays
    #[arg(long, default_value_t)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>()))]
    level: Level,
    /// How many teams play, from 2 to 4
    #[arg(long, value_name = "N", default_value_t = 2)]
    teams: usize,
    /// How many pieces each team has, from 1 to 4
    #[arg(long, value_name = "N", default_value_t = 4)]
    pieces: usize,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    flat: Flat,
    #[command(flatten)]
    rules: HouseRules,
}

enum Answer {
    Play(Move),
    Undo,
    Quit,
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        let sticks = self.flat.for_games(Sticks::REAL)?;
        let rules = self.rules.or(Rules::FAMILY);
        let mut game = Game::new(rules, self.teams, self.pieces).map_err(Failure::usage)?;
        let computer = Player::new(self.level, sticks);
        let seeded = self.seed.rng();
        writeln!(out, "You are team {YOU}. Pieces enter at 도, and leave by 날밭.\n")?;

        while game.winner().is_none() {
            let action = if game.phase() == Phase::Throw {
                Action::Throw(sticks.throw(rules, &mut rng_for_throw(&game, &seeded)))
            } else if game.turn() != YOU {
                Action::Move(computer.choose(&game).expect("a move is due"))
            } else {
                match ask(&game, out)? {
                    Answer::Play(played) => Action::Move(played),
                    Answer::Undo => {
                        while game.undo().is_some_and(|action| !is_yours(action)) {}
                        writeln!(out, "Your last move is taken back.")?;
                        continue;
                    }
                    Answer::Quit => break,
                }
            };
            let step = game.act(action).map_err(Failure::new)?;
            tell(step, &game, out)?;
        }

        if let Some(winner) = game.winner() {
            show_board(&game, out)?;
            match winner {
                YOU => writeln!(out, "\nYou win!")?,
                _ => writeln!(out, "\nTeam {winner} wins.")?,
            }
        }
        Ok(write!(out, "\n{}", Player::new(Level::default(), sticks).review(&game))?)
    }
}

/// A game's nth throw is always the same, so that undoing a move does not throw the sticks again.
fn rng_for_throw(game: &Game, seeded: &ChaCha8Rng) -> ChaCha8Rng {
    let mut rng = seeded.clone();
    rng.set_stream(
        game.history().filter(|action| matches!(action, Action::Throw(_))).count() as u64
    );
    rng
}

fn is_yours(action: Action) -> bool {
    matches!(action, Action::Move(played) if played.piece.team() == YOU)
}

fn tell(step: Step, game: &Game, out: &mut Output) -> io::Result<()> {
    let team = step.before.turn();
    let style = team_style(out, team);
    if let Action::Throw(throw) = step.action {
        writeln!(out, "{style}Team {team}{style:#} throws {throw} ({})", throw.korean())?;
    }
    if let Some(outcome) = step.outcome {
        // The review names the moves by these numbers.
        let number = game.history().filter(|action| matches!(action, Action::Move(_))).count();
        writeln!(out, "  move {number}: {outcome}")?;
    }
    if game.back_do_was_lost() {
        writeln!(out, "  the back-do is lost: no piece is on the board")?;
    }
    Ok(())
}

fn show_board(game: &Game, out: &mut Output) -> io::Result<()> {
    let picture = format!("\n{:#}", game.position());
    let (board, places) = picture.rsplit_once('\n').unwrap_or_default();
    print_board(board, out)?;
    writeln!(out, "\n\n{places}")
}

/// Asks until the answer makes sense. The end of the input ends the game.
fn ask(game: &Game, out: &mut Output) -> Result<Answer, Failure> {
    show_board(game, out)?;
    writeln!(out, "\nYou hold {}:", game.pool())?;
    for (number, played) in (1..).zip(game.moves()) {
        writeln!(out, "{number:3}. {}", game.state().play(played).map_err(Failure::new)?)?;
    }
    let count = game.moves().len();
    loop {
        let numbers = if count == 1 { "Enter".into() } else { format!("1 to {count}") };
        write!(out, "Your move ({numbers}, u to undo, q to quit): ")?;
        out.flush()?;
        let mut line = Vec::new();
        let mut stdin = io::stdin().lock().take(LONGEST_ANSWER);
        let read = waiting_for_input(|| stdin.read_until(b'\n', &mut line));
        read.map_err(|error| Failure::new(format!("cannot read standard input: {error}")))?;
        writeln!(out)?;
        let number = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            _ if line.is_empty() => return Ok(Answer::Quit),
            "q" | "quit" => return Ok(Answer::Quit),
            "u" | "undo" if game.history().any(is_yours) => return Ok(Answer::Undo),
            "u" | "undo" => {
                writeln!(out, "You have made no move yet.")?;
                continue;
            }
            "" if count == 1 => Some(1),
            other => other.parse::<usize>().ok(),
        };
        if let Some(played) = number.and_then(|number| game.moves().nth(number.checked_sub(1)?)) {
            return Ok(Answer::Play(played));
        }
        writeln!(out, "That is none of the choices.")?;
    }
}
