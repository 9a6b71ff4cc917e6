//! Games, made and shrunk as a start and a list of steps to try on it.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use greedy_shrink::shrinking;
use proptest::prelude::Strategy;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::game::deal::pick;
use crate::strategies::{position, sizes, smaller_boards, spans};
use crate::{Action, Board, Game};

/// A reshuffle runs the solver, which would make larger games slow to draw.
const MOST_BLOCKS_TO_RESHUFFLE: usize = 24;

/// Games from such [`positions`](crate::strategies::positions), with random pops and reshuffles, of which the last few may be undone.
///
/// ```
/// use linkpop_engine::strategies::games;
/// use proptest::prelude::*;
///
/// proptest!(|(game in games(1..=4, 1..=6))| {
///     let popped = game.start().blocks_left() - game.board().blocks_left();
///     prop_assert_eq!(popped, 2 * game.history().iter().filter_map(|step| step.link()).count());
/// });
/// ```
pub fn games(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = Game> + Clone {
    let (least, sizes) = sizes(rows, cols);
    let games = sizes.prop_map(|(size, mut rng)| random_game(position(size, &mut rng), &mut rng));
    shrinking(games, move |game| smaller_games(game).filter(move |game| spans(game.start(), least)))
}

fn random_game(start: Board, rng: &mut ChaCha8Rng) -> Game {
    let steps = rng.random_range(0..=start.blocks_left() as u32 * 3 / 4);
    let mut game = Game::new(start);
    for _ in 0..steps {
        let link = game.board().links().choose(rng).filter(|_| rng.random_ratio(7, 8));
        attempt(&mut game, link.map_or(Action::Reshuffle, Action::Pop));
    }
    (0..pick(&[0, 0, 1, 3], rng)).for_each(|_| _ = game.undo());
    game
}

fn smaller_games(game: Game) -> impl Iterator<Item = Game> {
    let actions = [game.history(), game.undone()].concat();
    let steps = actions.len();
    let undone = game.undone().len();
    let mut shorter = Vec::new();
    for dropped in [steps, steps / 2, 1].into_iter().filter(|dropped| (1..=steps).contains(dropped))
    {
        shorter.push(replayed(game.start(), &actions[..steps - dropped], undone));
        shorter.push(replayed(&game.states[dropped].board, &actions[dropped..], undone));
    }
    shorter.extend(undone.checked_sub(1).map(|fewer| replayed(game.start(), &actions, fewer)));
    let starts = smaller_boards(game.start().clone());
    shorter.into_iter().chain(starts.map(move |start| replayed(&start, &actions, undone)))
}

fn replayed(start: &Board, actions: &[Action], undone: usize) -> Game {
    let mut game = Game::new(start.clone());
    actions.iter().for_each(|&action| attempt(&mut game, action));
    (0..undone).for_each(|_| _ = game.undo());
    game
}

/// Makes the step, or one of its kind, if it can. A board is always reshuffled the same way, so that
/// the pops after that can be replayed.
fn attempt(game: &mut Game, action: Action) {
    match action {
        Action::Pop(link) => {
            if game.pop(link).is_err()
                && let Some(other) = game.board().best_link()
            {
                _ = game.pop(other);
            }
        }
        Action::Reshuffle if game.board().blocks_left() <= MOST_BLOCKS_TO_RESHUFFLE => {
            _ = game.reshuffle(&mut ChaCha8Rng::seed_from_u64(0));
        }
        Action::Reshuffle => {}
    }
}
