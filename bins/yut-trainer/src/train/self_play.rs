//! Games of the net against itself, and the samples that they give: TD(λ) with expected backups.
//!
//! A position's target is the mean, over *all* throws, of the net's evaluation after its best plan,
//! so the luck of the sticks adds no noise. To that is added a part of the error in the next
//! position, which carries news back from the end of the game.

use std::array::from_fn;

use rand::{Rng, RngExt};
use yut_core::{Phase, State, Sticks};
use yut_player::training::{Encoder, Evaluation, Inputs, Search, played, thrown};

/// The part of an error that is passed to the position before.
const LAMBDA: f32 = 0.5;

/// Positions with throws in hand are the hardest, and would take most of the net. They count for
/// less, as the player looks further ahead from them.
const POOL_WEIGHT: f32 = 0.3;

/// A position, and the chances that the net should give there.
#[derive(Clone)]
pub(super) struct Sample {
    pub(super) inputs: Inputs,
    pub(super) target_by_seat: Evaluation,
    pub(super) weight: f32,
    /// How far the net that played the game was from the first team's target.
    pub(super) error: f32,
}

/// A position of a game, in which a throw was due.
struct Visit {
    state: State,
    evaluation: Evaluation,
    /// The mean over the throws of the best plan's evaluation.
    backup: Evaluation,
    /// Whether the game went on from here by the best plan.
    was_followed: bool,
}

/// The samples of one game from `start`, the last first.
pub(super) fn samples(
    weights: &[i8],
    start: State,
    sticks: Sticks,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let teams = start.position().teams().len();
    let encoder = Encoder::new(start.rules(), sticks, teams);
    let mut errors = Evaluation::default();
    let sample = |visit: Visit| {
        let lambda = if visit.was_followed { LAMBDA } else { 0.0 };
        let target: Evaluation = from_fn(|team| visit.backup[team] + lambda * errors[team]);
        errors = from_fn(|team| target[team] - visit.evaluation[team]);
        // A target that is no set of chances would drive the scores to infinity.
        let mut target_by_seat =
            if target.iter().all(|&chance| chance >= 0.0) { target } else { visit.backup };
        target_by_seat[..teams].rotate_left(visit.state.turn().index());
        let weight = if visit.state.pool().is_empty() { 1.0 } else { POOL_WEIGHT };
        Sample { inputs: encoder.inputs(&visit.state), target_by_seat, weight, error: errors[0] }
    };
    play(weights, start, sticks, rng).into_iter().rev().map(sample).collect()
}

fn play(weights: &[i8], start: State, sticks: Sticks, rng: &mut impl Rng) -> Vec<Visit> {
    // Random moves show it the positions that it must know to be bad.
    let exploration = if rng.random_bool(0.1) { 0.6 } else { 0.12 };
    let mut search = Search::new(weights, &start, sticks);
    let mut visits = Vec::new();
    let mut now = search.best_plan(&start);
    while now.end.winner().is_none() {
        let state = now.end;
        let evaluation = now.evaluation;
        let drawn = sticks.throw(state.rules(), rng);
        let mut backup = Evaluation::default();
        for (throw, odds) in sticks.chances(state.rules()) {
            let best = search.best_plan(&thrown(&state, throw));
            backup = from_fn(|team| backup[team] + odds as f32 * best.evaluation[team]);
            if throw == drawn {
                now = best;
            }
        }
        let best_end = now.end;
        if rng.random_bool(exploration) {
            now = search.best_plan(&after_random_moves(thrown(&state, drawn), rng));
        }
        visits.push(Visit { state, evaluation, backup, was_followed: now.end == best_end });
    }
    visits
}

fn after_random_moves(mut state: State, rng: &mut impl Rng) -> State {
    while state.phase() == Phase::Move {
        let any = state.moves().nth(rng.random_range(0..state.moves().len()));
        state = played(&state, any.expect("the index is below the count"));
    }
    state
}
