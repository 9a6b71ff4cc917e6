//! Two checks that suit a table of any size, shared with the `verify` example.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Move, Phase, Place, Position, Rules, Station, Team, Throw};
use yut_solver::Table;

const RULES: Rules = Rules::STATEMENT;

pub(crate) type Player<'a> = &'a dyn Fn(&Game, &mut ChaCha8Rng) -> Option<Move>;

fn every_place() -> Vec<Place> {
    Station::ALL.map(Place::At).into_iter().chain([Place::Waiting, Place::Finished]).collect()
}

/// The most by which a sampled position's value differs from the mean of its best moves' values.
pub(crate) fn largest_residual(table: &Table, samples: usize) -> f64 {
    let (mut rng, places) = (ChaCha8Rng::seed_from_u64(1), every_place());
    let (pieces, sticks) = (table.variant().pieces(), table.variant().sticks());
    let mut random_team = || -> Vec<Place> {
        (0..pieces).map(|_| places[rng.random_range(0..places.len())]).collect()
    };
    let residual = |position: Position| {
        let after = |played| {
            let mut next = position;
            match next.play(played, RULES).unwrap().earns_throw() {
                _ if next.has_finished(Team::First) => 1.0,
                true => table.chance(&next, Team::First).unwrap(),
                false => 1.0 - table.chance(&next, Team::Second).unwrap(),
            }
        };
        let best = |throw| position.moves(Team::First, throw, RULES).map(after).fold(0.0, f64::max);
        let mean: f64 = Throw::FORWARD.map(|t| sticks.chance(t, RULES) * best(t)).iter().sum();
        (mean - table.chance(&position, Team::First).unwrap()).abs()
    };
    std::iter::repeat_with(|| Position::from_places([random_team(), random_team()]))
        .flatten()
        .filter(|position| !position.teams().iter().any(|&team| position.has_finished(team)))
        .take(samples)
        .map(residual)
        .fold(0.0, f64::max)
}

pub(crate) fn perfect(table: &Table, game: &Game) -> Option<Move> {
    table.rank(game).unwrap().first().map(|best| best.outcome.played())
}

/// The share of `games` that the first of `players` wins when it throws first.
pub(crate) fn win_rate(table: &Table, players: [Player; 2], games: u32) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let first_wins = |_: &u32| {
        let mut game = Game::new(RULES, 2, table.variant().pieces()).unwrap();
        loop {
            match game.phase() {
                Phase::Throw => {
                    game.throw(table.variant().sticks().throw(RULES, &mut rng)).unwrap()
                }
                Phase::Move => {
                    let choice = players[game.turn().index()](&game, &mut rng).unwrap();
                    game.play(choice).unwrap();
                }
                Phase::Won(team) => return team == Team::First,
            }
        }
    };
    (0..games).filter(first_wins).count() as f64 / f64::from(games)
}
