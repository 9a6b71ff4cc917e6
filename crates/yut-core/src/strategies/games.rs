//! Whole games, and their beginnings.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use greedy_shrink::shrinking;
use proptest::prelude::*;

use super::without_a_run;
use crate::{Action, Game, Move, Phase, Rules, Sticks, Throw};

/// Games of 2 to 4 teams with 1 to 4 pieces, after `actions` throws and moves, or fewer if a team
/// has won by then. All throws that the rules have are equally likely.
///
/// ```
/// # use proptest::prelude::*;
/// # use yut_core::{Rules, strategies::games};
/// proptest!(|(mut game in games(Rules::FAMILY, 1..=50))| {
///     let last = game.history().last();
///     prop_assert_eq!(game.undo(), last);
/// });
/// ```
///
/// # Panics
///
/// If the range is empty.
pub fn games(rules: Rules, actions: RangeInclusive<usize>) -> impl Strategy<Value = Game> + Clone {
    let fewest = *actions.start();
    shrinking(played_at_random(rules, actions), move |game| {
        let before = size(&game);
        variations(game).filter(move |other| {
            (other.history().len() >= fewest || other.winner().is_some()) && size(other) < before
        })
    })
}

pub(super) fn played_at_random(
    rules: Rules,
    actions: RangeInclusive<usize>,
) -> impl Strategy<Value = Game> + Clone {
    let throws: Vec<Throw> = Sticks::FAIR.chances(rules).map(|(throw, _)| throw).collect();
    let draws = prop::collection::vec(any::<u16>(), actions);
    // proptest draws from a range of `usize` differently on 32-bit machines.
    (2..=4_u8, 1..=4_u8, draws).prop_map(move |(teams, pieces, draws)| {
        let mut game =
            Game::new(rules, teams.into(), pieces.into()).expect("the sizes are in range");
        for draw in draws.into_iter().map(usize::from) {
            let mut moves = game.moves();
            let action = match moves.nth(draw % moves.len().max(1)) {
                Some(played) => Action::Move(played),
                None => Action::Throw(throws[draw % throws.len()]),
            };
            if game.act(action).is_err() {
                break;
            }
        }
        game
    })
}

fn size(game: &Game) -> impl Ord + use<> {
    let throws =
        game.history().map(|(Action::Throw(throw) | Action::Move(Move { throw, .. }))| throw);
    let setup = (game.teams().len(), game.position().pieces_per_team());
    (game.history().len(), setup, throws.collect::<Vec<_>>())
}

/// Games that are much like `game`, the largest changes first.
fn variations(game: Game) -> impl Iterator<Item = Game> {
    let rules = game.rules();
    let teams = game.teams().len();
    let pieces = game.position().pieces_per_team();
    let history: Vec<Action> = game.history().collect();

    let setups = [(teams - 1, pieces), (teams, pieces - 1)];
    let smaller_setups = setups.map(|(teams, pieces)| legal_part(rules, teams, pieces, &history));
    let shorter = without_a_run(history.clone());
    let rethrown = (0..history.len())
        .flat_map(move |at| Throw::FORWARD.map(|throw| rethrown(&history, at, throw)));
    let histories = shorter.chain(rethrown.flatten());
    let edited = histories.map(move |history| legal_part(rules, teams, pieces, &history));
    edited.chain(smaller_setups).flatten()
}

/// `history` with the throw `at` replaced, there and where it is spent.
fn rethrown(history: &[Action], at: usize, new: Throw) -> Option<Vec<Action>> {
    let Action::Throw(old) = history[at] else { return None };
    let mut history = history.to_vec();
    history[at] = Action::Throw(new);
    for action in &mut history[at..] {
        if let Action::Move(played) = action
            && played.throw == old
        {
            played.throw = new;
            break;
        }
    }
    Some(history)
}

/// Follows `history` as far as it can be followed. An edit shifts the turns, so each move is handed
/// to the team whose turn it now is.
fn legal_part(rules: Rules, teams: usize, pieces: usize, history: &[Action]) -> Option<Game> {
    let mut game = Game::new(rules, teams, pieces).ok()?;
    for &action in history {
        match (action, game.phase()) {
            (Action::Throw(throw), Phase::Throw) => game.throw(throw).ok()?,
            (Action::Move(played), Phase::Move) => {
                let piece = game.turn().pieces()[played.piece.slot().min(pieces - 1)];
                game.play(Move { piece, ..played }).ok();
            }
            _ => {}
        }
    }
    Some(game)
}
