//! The committed weights play well.

use naive_models::yut_values::Values;
use yut_core::{Nak, Position, Rules, State, Sticks, Team, players};
use yut_player::{Level, Player};
use yut_solver::{Table, Variant};

use crate::common::{play, played};

/// The chance that a team loses in a game against itself, and the mean error of the chances shown.
fn flaws(player: Player, rules: Rules, pieces: usize, exact: impl Fn(&State) -> f64) -> [f64; 2] {
    const GAMES: u64 = 100;
    let mut lost = 0.0;
    let mut errors = Vec::new();
    for seed in 0..GAMES {
        play(rules, Position::new(2, pieces).unwrap(), player.sticks(), seed, |game| {
            let worth = |legal| {
                let next = played(game.state(), legal);
                if next.turn() == game.turn() { exact(&next) } else { 1.0 - exact(&next) }
            };
            let best = player.rank(game)[0];
            let chosen = best.outcome.played();
            lost += game.moves().map(worth).fold(0.0, f64::max) - worth(chosen);
            errors.push((best.chance - worth(chosen)).abs());
            Some(chosen)
        });
    }
    [lost / (2 * GAMES) as f64, errors.iter().sum::<f64>() / errors.len() as f64]
}

#[test]
fn it_is_close_to_the_two_piece_table() {
    for sticks in [Sticks::FAIR, Sticks::new(0.4).unwrap(), Sticks::new(0.7).unwrap()] {
        let table = Table::solve(Variant::new(Rules::STATEMENT, 2, sticks).unwrap()).unwrap();
        let exact = |state: &State| table.chance(&state.position(), state.turn()).unwrap();
        let [lost, error] = flaws(Player::new(Level::Best, sticks), Rules::STATEMENT, 2, exact);
        assert!(lost < 0.001 && error < 0.004, "lost {lost} and erred by {error} with {sticks:?}");
    }
}

#[test]
fn it_is_close_to_exact_play_of_one_piece_under_house_rules() {
    for (i, rules) in Rules::all().enumerate().step_by(3) {
        let rules =
            Rules { nak: Nak::new(0.04 * (i % 4) as f64).ok(), double_bonus: i > 5, ..rules };
        let values = Values::solve(rules, 1, Sticks::REAL);
        let exact = |state: &State| values.chance(state, state.turn());
        let [lost, error] = flaws(Player::new(Level::Best, Sticks::REAL), rules, 1, exact);
        assert!(lost < 0.001 && error < 0.006, "lost {lost} and erred by {error} under {rules:?}");
    }
}

/// The share of 300 family games that `level` wins against greedy teams.
fn wins_against_greedy(level: Level, teams: usize) -> f64 {
    let player = Player::new(level, Sticks::FAIR);
    let start = Position::new(teams, 4).unwrap();
    let games = (0..300).map(|seed| {
        play(Rules::FAMILY, start, Sticks::FAIR, seed, |game| match game.turn() {
            Team::First => player.choose(game),
            _ => players::greedy(game),
        })
    });
    games.filter(|game| game.winner() == Some(Team::First)).count() as f64 / 300.0
}

#[test]
fn the_levels_lie_on_both_sides_of_greedy() {
    let wins = [Level::Beginner, Level::Casual, Level::Strong].map(|at| wins_against_greedy(at, 2));
    assert!(wins[0] < 0.32 && wins[1] > 0.45 && wins[2] > 0.65, "{wins:?}");
}

#[test]
fn it_wins_more_than_its_share_among_three_and_four_teams() {
    let wins = [3, 4].map(|teams| wins_against_greedy(Level::Strong, teams));
    assert!(wins[0] > 0.41 && wins[1] > 0.31, "{wins:?}");
}
