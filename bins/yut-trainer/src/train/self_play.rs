//! Games of the net against itself, and what they teach.
//!
//! A position's lesson is the mean, over *all* throws, of the net's guess after its best plan, so
//! the luck of the sticks adds no noise. To that is added a part of the correction that the next
//! position's lesson makes to its own guess, which carries news back from the end of the game.

use rand::{Rng, RngExt};
use yut_core::{Phase, State, Sticks};
use yut_player::training::{Encoder, Inputs, Search, Shares, played, thrown};

/// The part of a correction that is passed to the position before.
const PASSED_BACK: f32 = 0.5;

/// Positions with throws in hand are the hardest, and would take most of the net. They count for
/// less, as the player looks further ahead from them.
const POOL_WEIGHT: f32 = 0.3;

/// A position, and the chances that the net should give there.
#[derive(Clone)]
pub(super) struct Lesson {
    pub(super) inputs: Inputs,
    pub(super) by_seat: Shares,
    pub(super) weight: f32,
}

struct Visit {
    state: State,
    guess: Shares,
    mean: Shares,
    /// Whether the game went on from here by the best plan.
    was_followed: bool,
}

/// Plays a game from `start`, and gives each lesson with the net's error on it.
pub(super) fn play(
    weights: &[i8],
    start: State,
    sticks: Sticks,
    rng: &mut impl Rng,
    mut learn: impl FnMut(Lesson, f32),
) {
    let teams = start.position().teams().len();
    let encoder = Encoder::new(start.rules(), sticks, teams);
    let mut correction = Shares::default();
    for visit in visits(weights, start, sticks, rng).into_iter().rev() {
        let passed = if visit.was_followed { PASSED_BACK } else { 0.0 };
        let target: Shares =
            std::array::from_fn(|team| visit.mean[team] + passed * correction[team]);
        correction = std::array::from_fn(|team| target[team] - visit.guess[team]);
        // A target that is no set of chances would drive the scores to infinity.
        let mut by_seat =
            if target.iter().all(|&share| share >= 0.0) { target } else { visit.mean };
        by_seat[..teams].rotate_left(visit.state.turn().index());
        let weight = if visit.state.pool().is_empty() { 1.0 } else { POOL_WEIGHT };
        learn(Lesson { inputs: encoder.inputs(&visit.state), by_seat, weight }, correction[0]);
    }
}

fn visits(weights: &[i8], start: State, sticks: Sticks, rng: &mut impl Rng) -> Vec<Visit> {
    // Random moves show it the positions that it must know to be bad.
    let straying = if rng.random_bool(0.1) { 0.6 } else { 0.12 };
    let mut search = Search::new(weights, &start, sticks);
    let mut visits = Vec::new();
    let mut now = search.best_plan(&start);
    while now.end.winner().is_none() {
        let state = now.end;
        let guess = now.shares;
        let drawn = sticks.throw(state.rules(), rng);
        let mut mean = Shares::default();
        for (throw, chance) in sticks.chances(state.rules()) {
            let best = search.best_plan(&thrown(&state, throw));
            mean.iter_mut()
                .zip(best.shares)
                .for_each(|(mean, share)| *mean += chance as f32 * share);
            if throw == drawn {
                now = best;
            }
        }
        let best_end = now.end;
        if rng.random_bool(straying) {
            now = search.best_plan(&stray(thrown(&state, drawn), rng));
        }
        visits.push(Visit { state, guess, mean, was_followed: now.end == best_end });
    }
    visits
}

fn stray(mut state: State, rng: &mut impl Rng) -> State {
    while state.phase() == Phase::Move {
        let any = state.moves().nth(rng.random_range(0..state.moves().len()));
        state = played(&state, any.expect("the index is below the count"));
    }
    state
}
