//! Games against perfect play. A team's chance falls only by what its own moves give away, so its
//! share of the wins is a half, less the mean of that loss. This needs few games, as luck is no
//! part of it.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use naive_models::yut_values::Values;
use yut_core::{Move, Rules, State, Team};
use yut_player::training::played;
use yut_player::{Level, Player};
use yut_solver::{Table, Variant};

use super::games::Games;
use super::mean::Mean;

pub(crate) fn run(games: &Games, table: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let pieces = games.start.pieces_per_team();
    if games.start.teams().len() > 2 || (games.rules != Rules::STATEMENT && pieces > 2) {
        return Err("expected two teams, and with house rules at most two pieces".into());
    }
    if games.rules != Rules::STATEMENT && table.is_none() {
        let values = Values::solve(games.rules, pieces, games.sticks);
        report(games, |state, team| values.chance(state, team));
        return Ok(());
    }
    let variant = Variant::new(games.rules, pieces, games.sticks)?;
    let table = match table {
        Some(path) => Table::from_reader(File::open(path)?)?,
        None => Table::solve(variant)?,
    };
    if table.variant().sticks() != games.sticks || table.variant().pieces() < pieces {
        return Err("expected a table for these sticks and pieces".into());
    }
    report(games, |state, team| {
        let movers = table.chance(&state.position(), state.turn()).expect("the table has it");
        if team == state.turn() { movers } else { 1.0 - movers }
    });
    Ok(())
}

/// `exact` gives a team's chance after a move.
fn report(games: &Games, exact: impl Fn(&State, Team) -> f64) {
    println!("level     wins             error of the best move's chance");
    for level in Level::ALL.into_iter().rev() {
        let player = Player::new(level, games.sticks);
        let [mut lost, mut error] = [Mean::default(); 2];
        for game in 0..games.count {
            let mut lost_in_game = 0.0;
            games.play(game, |state| {
                let worth = |legal: Move| exact(&played(&state, legal), state.turn());
                let perfect = state.moves().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
                if state.turn() != Team::First {
                    return Some(perfect);
                }
                let best = player.rank(state)[0];
                error.add((best.chance - worth(best.outcome.played())).abs());
                let chosen = player.choose(state)?;
                lost_in_game += worth(perfect) - worth(chosen);
                Some(chosen)
            });
            lost.add(lost_in_game);
        }
        let wins = 100.0 * (0.5 - lost.get());
        println!("{level:9} {wins:5.2}% ± {:.2}    {:.4}", 100.0 * lost.margin(), error.get());
    }
}
