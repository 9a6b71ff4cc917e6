//! Short ways to set up and play games.

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Move, Phase, Position, Rules, State, Sticks, Team};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

/// The first team is to move, with the throws of `pool`.
pub(crate) fn holding(rules: Rules, position: &str, pool: &str) -> State {
    let position = position.parse().unwrap();
    State::mid_turn(rules, position, Team::First, pool.parse().unwrap(), 0).unwrap()
}

pub(crate) fn played(mut state: State, legal: Move) -> State {
    state.play(legal).unwrap();
    state
}

/// A whole game. The teams take turns to begin as `seed` counts up.
pub(crate) fn play(
    rules: Rules,
    start: Position,
    sticks: Sticks,
    seed: u64,
    mut choose: impl FnMut(&Game) -> Option<Move>,
) -> Game {
    let first = start.teams()[seed as usize % start.teams().len()];
    let mut game = Game::from_position(rules, start, first).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        match game.phase() {
            Phase::Throw => game.throw(sticks.throw(rules, &mut rng)).unwrap(),
            Phase::Move => _ = game.play(choose(&game).unwrap()).unwrap(),
            Phase::Won(_) => return game,
        }
    }
}
