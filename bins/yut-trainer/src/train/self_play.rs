//! Games of the net against itself, and what they teach.
//!
//! A position's lesson is the mean, over *all* throws, of the net's guess after its best plan, so
//! the luck of the sticks adds no noise. To that is added a part of the correction that the next
//! position's lesson makes to its own guess, which carries news back from the end of the game.
//!
//! A team's gifts are what greedy moves lose to it on this throw, and its gifts after them.

use rand::{Rng, RngExt};
use yut_core::{Game, State, Sticks, players};
use yut_player::training::{Encoder, Guess, Inputs, Search, Shares, thrown};

use crate::{greedy, played_on};

/// The part of a correction that is passed to the position before.
const PASSED_BACK: f32 = 0.5;

/// Positions with throws in hand are the hardest, and would take most of the net. They count for
/// less, as the player looks further ahead from them.
const POOL_WEIGHT: f32 = 0.3;

/// A position, and what the net should say of it.
#[derive(Clone)]
pub(super) struct Lesson {
    pub(super) inputs: Inputs,
    pub(super) by_seat: Guess,
    pub(super) weight: f32,
}

struct Visit {
    state: State,
    guess: Guess,
    mean: Guess,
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
            std::array::from_fn(|team| visit.mean.shares[team] + passed * correction[team]);
        correction = std::array::from_fn(|team| target[team] - visit.guess.shares[team]);
        // A target that is no set of chances would drive the scores to infinity.
        let shares =
            if target.iter().all(|&share| share >= 0.0) { target } else { visit.mean.shares };
        let gifts =
            std::array::from_fn(|team| visit.mean.gifts[team].min(1.0 - shares[team]).max(0.0));
        let by_seat = Guess { shares, gifts }.rotated(visit.state.turn().index(), teams);
        let weight = if visit.state.pool().is_empty() { 1.0 } else { POOL_WEIGHT };
        learn(Lesson { inputs: encoder.inputs(&visit.state), by_seat, weight }, correction[0]);
    }
}

fn visits(weights: &[i8], start: State, sticks: Sticks, rng: &mut impl Rng) -> Vec<Visit> {
    // Random and greedy moves show it the positions that it must know to be bad.
    let straying = if rng.random_bool(0.1) { 0.6 } else { 0.12 };
    let mut search = Search::new(weights, &start, sticks);
    let mut visits = Vec::new();
    let mut now = search.best_plan(&start);
    while now.end.winner().is_none() {
        let state = now.end;
        let guess = now.guess;
        let drawn = sticks.throw(state.rules(), rng);
        let mut mean = Guess::default();
        for (throw, chance) in sticks.chances(state.rules()) {
            let after = thrown(&state, throw);
            let best = search.best_plan(&after);
            let greedy = match played_on(after, greedy) {
                end if end == best.end => best.guess,
                end => search.best_plan(&end).guess,
            };
            for team in 0..mean.shares.len() {
                let next = if team == state.turn().index() { best.guess } else { greedy };
                let gift = next.shares[team] - best.guess.shares[team];
                mean.shares[team] += chance as f32 * best.guess.shares[team];
                mean.gifts[team] += chance as f32 * (gift + next.gifts[team]);
            }
            if throw == drawn {
                now = best;
            }
        }
        let best_end = now.end;
        if rng.random_bool(straying) {
            let is_greedy = rng.random_bool(0.4);
            let stray = |state: State| {
                if is_greedy { greedy(state) } else { players::random(&Game::from(state), rng) }
            };
            now = search.best_plan(&played_on(thrown(&state, drawn), stray));
        }
        visits.push(Visit { state, guess, mean, was_followed: now.end == best_end });
    }
    visits
}
