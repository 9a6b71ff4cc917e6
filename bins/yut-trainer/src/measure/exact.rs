//! Games against perfect play. A team's chance falls only by what its own moves give away, so its
//! share of the wins is a half, less the mean of that loss. This needs few games, as luck is no
//! part of it.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use naive_models::yut_values::Values;
use yut_core::{Move, Rules, State, Team};
use yut_player::Level;
use yut_player::training::played;
use yut_solver::{Table, Variant};

use super::mean::Mean;
use super::setting::Setting;

/// A team's exact chance after a move.
type Oracle<'a> = &'a dyn Fn(&State, Team) -> f64;

pub(super) fn run(setting: &Setting, table: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let pieces = setting.start.pieces_per_team();
    if setting.start.teams().len() > 2 || (setting.rules != Rules::STATEMENT && pieces > 2) {
        return Err("expected two teams, and with house rules at most two pieces".into());
    }
    if setting.rules != Rules::STATEMENT {
        let values = Values::solve(setting.rules, pieces, setting.sticks);
        report(setting, &|state, team| values.chance(state, team));
        return Ok(());
    }
    let table = match table {
        Some(path) => Table::from_reader(File::open(path)?)?,
        None => Table::solve(Variant::new(setting.rules, pieces, setting.sticks)?)?,
    };
    if table.variant().sticks() != setting.sticks || table.variant().pieces() < pieces {
        return Err("expected a table for these sticks and pieces".into());
    }
    report(setting, &|state, team| {
        let movers = table.chance(&state.position(), state.turn()).expect("the table has it");
        if team == state.turn() { movers } else { 1.0 - movers }
    });
    Ok(())
}

fn report(setting: &Setting, exact: Oracle<'_>) {
    if let Some((start, _)) = setting.starts().next() {
        println!("the first player's chance is {:.6}", exact(&start, start.turn()));
    }
    println!(
        "level     wins             error of the best move's chance, of any move's, of chances()"
    );
    for level in Level::ALL.into_iter().rev() {
        let player = setting.player(level);
        let [mut lost, mut best_error, mut any_error, mut throw_error] = [Mean::default(); 4];
        for (game, (start, mut rng)) in setting.starts().enumerate() {
            let mut lost_in_game = 0.0;
            setting.play(start, &mut rng, |state| {
                let worth = |legal: Move| exact(&played(&state, legal), state.turn());
                let perfect = state.moves().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
                if state.turn() != Team::First {
                    return Some(perfect);
                }
                let chosen = player.choose(state)?;
                lost_in_game += worth(perfect) - worth(chosen);
                // The errors vary little from game to game.
                if game % 8 < 2 {
                    let ranked = player.rank(state);
                    let errors =
                        ranked.iter().map(|c| (c.chance - worth(c.outcome.played())).abs());
                    errors.clone().take(1).for_each(|error| best_error.add(error));
                    errors.for_each(|error| any_error.add(error));
                    let next = played(&state, chosen);
                    throw_error.add((player.chances(next)[Team::First] - worth(chosen)).abs());
                }
                Some(chosen)
            });
            lost.add(lost_in_game);
        }
        println!(
            "{level:9} {:5.2}% ± {:.2}    {:.4}  {:.4}  {:.4}",
            100.0 * (0.5 - lost.get()),
            100.0 * lost.margin(),
            best_error.get(),
            any_error.get(),
            throw_error.get(),
        );
    }
}
