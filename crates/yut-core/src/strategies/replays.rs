//! Move lists that seek out the rare rules.

use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use greedy_shrink::shrinking;
use proptest::prelude::*;

use super::without_a_run;
use crate::game::continuation::{PIECES, can_continue};
use crate::{Move, Outcome, Piece, Place, Replay, Rules, Station, Throw, Way};

/// Legal lists of `moves` moves for two teams of four, rich in shortcuts, stacks, captures and
/// finishes. Under [`Rules::STATEMENT`], and with at least one move, they are input for the judge.
///
/// ```
/// # use proptest::prelude::*;
/// # use yut_core::{Rules, strategies::replays};
/// proptest!(|(replay in replays(Rules::STATEMENT, 1..=100))| {
///     prop_assert_eq!(replay.to_string().lines().count(), 32);
/// });
/// ```
///
/// # Panics
///
/// If the range is empty.
pub fn replays(
    rules: Rules,
    moves: RangeInclusive<usize>,
) -> impl Strategy<Value = Replay> + Clone {
    let fewest = *moves.start();
    let source =
        prop::collection::vec(any::<u16>(), moves).prop_map(move |draws| build(rules, &draws));
    shrinking(source, move |replay| {
        let empty = (fewest == 0 && !replay.moves().is_empty()).then(|| Replay::new(rules));
        let smaller =
            smaller_replays(replay).filter(move |smaller| smaller.moves().len() >= fewest);
        empty.into_iter().chain(smaller)
    })
}

/// The steps by which [`replays`] shrinks, for a search of your own: legal lists that are shorter or
/// plainer than `replay`, the largest changes first. None is empty.
///
/// ```
/// use yut_core::{Move, Replay, Rules, Team, Throw, strategies::smaller_replays};
///
/// let mut replay = Replay::new(Rules::STATEMENT);
/// replay.push(Move::new(Team::Second.pieces()[0], Throw::Do))?;
/// assert!(smaller_replays(replay).all(|smaller| smaller.moves().len() == 1));
/// # Ok::<(), yut_core::MoveError>(())
/// ```
pub fn smaller_replays(replay: Replay) -> impl Iterator<Item = Replay> + use<> {
    let before = size(replay.moves());
    let lists = variations(replay.moves().to_vec());
    let replays = lists.map(move |moves| legal_part(&replay, moves));
    replays.filter(move |other| !other.moves().is_empty() && size(other.moves()) < before)
}

/// Each draw picks a goal, and where the search for a move that meets it begins.
fn build(rules: Rules, draws: &[u16]) -> Replay {
    const CONCEIVABLE: usize = PIECES * Throw::ALL.len() * 2;
    // The stride shares no factor with the count, so it visits every move, and mixes them well.
    const STRIDE: usize = 37;
    let conceivable = |number: usize| Move {
        piece: Piece((number % PIECES) as u8),
        throw: Throw::ALL[number / PIECES % Throw::ALL.len()],
        way: if number % CONCEIVABLE < CONCEIVABLE / 2 { Way::Short } else { Way::Long },
    };
    let mut replay = Replay::new(rules);
    for (draw, moves_left) in
        draws.iter().map(|&draw| usize::from(draw)).zip((0..draws.len()).rev())
    {
        let first_that = |goal: usize| {
            (0..CONCEIVABLE).map(|i| conceivable(draw / 8 + i * STRIDE)).find(|&candidate| {
                let mut after = replay.position();
                after.play(candidate, rules).is_ok_and(|outcome| meets(goal, outcome))
                    && (moves_left == 0 || can_continue(after, moves_left, rules))
            })
        };
        let chosen = first_that(draw % 8).or_else(|| first_that(0));
        replay.push(chosen.expect("the list could be continued")).expect("the move was tried");
    }
    replay
}

/// Whether a move reaches the rare rule with the number `goal`. Goal 0 takes any move.
fn meets(goal: usize, outcome: Outcome) -> bool {
    match goal {
        1 => !outcome.captured().is_empty() && outcome.from() != Place::Waiting,
        2 => !outcome.joined().is_empty(),
        3 => outcome.to().station().is_some_and(Station::is_fork),
        4 => outcome.to() == Place::At(Station::HOME),
        5 | 6 => outcome.from() != Place::Waiting,
        _ => true,
    }
}

/// Shorter lists are smaller, then those with earlier letters, throws and ways.
fn size(moves: &[Move]) -> impl Ord + use<> {
    let pieces: Vec<_> = moves.iter().map(|played| played.piece).collect();
    let throws: Vec<_> = moves.iter().map(|played| (played.throw, played.way)).collect();
    (moves.len(), pieces, throws)
}

fn legal_part(like: &Replay, moves: Vec<Move>) -> Replay {
    let mut replay = like.restarted();
    for played in moves {
        // An edit can make a later move illegal, which is then left out.
        replay.push(played).ok();
    }
    replay
}

/// Lists that are much like `moves`, the largest changes first.
fn variations(moves: Vec<Move>) -> impl Iterator<Item = Vec<Move>> {
    let pieces = (0..PIECES as u8).map(Piece);
    let without_a_piece: Vec<Vec<Move>> = pieces
        .map(|piece| moves.iter().copied().filter(|played| played.piece != piece).collect())
        .collect();
    let renamed = renamings(&moves);
    let shorter = without_a_run(moves.clone());
    let edited = (0..moves.len()).flat_map(move |at| edits(&moves, at));
    without_a_piece.into_iter().chain(shorter).chain(renamed).chain(edited)
}

/// The teams swapped, or two pieces of one team, or one throw made shorter wherever it stands.
fn renamings(moves: &[Move]) -> Vec<Vec<Move>> {
    let renamed = |name: &dyn Fn(u8) -> u8| {
        moves.iter().map(|&played| Move { piece: Piece(name(played.piece.0)), ..played }).collect()
    };
    let mut lists = vec![renamed(&|piece| (piece + 4) % PIECES as u8)];
    for late in 0..PIECES as u8 {
        for early in late - late % 4..late {
            let swap = |piece| match piece {
                _ if piece == late => early,
                _ if piece == early => late,
                _ => piece,
            };
            lists.push(renamed(&swap));
        }
    }
    for long in Throw::FORWARD {
        for &throw in &Throw::FORWARD[..long.index()] {
            let shorten = |&old: &Move| if old.throw == long { Move { throw, ..old } } else { old };
            lists.push(moves.iter().map(shorten).collect());
        }
    }
    lists
}

/// The move `at` merged with its team's next, or trading steps with it, or made plainer.
fn edits(moves: &[Move], at: usize) -> Vec<Vec<Move>> {
    let played = moves[at];
    let replaced = |plainer: Move| [&moves[..at], &[plainer], &moves[at + 1..]].concat();
    let rethrown = Throw::FORWARD.map(|throw| replaced(Move { throw, ..played }));
    let mut lists = Vec::new();
    let same_team = |&later: &usize| moves[later].piece.team() == played.piece.team();
    for later in (at + 1..moves.len()).filter(same_team).take(2) {
        lists.extend(rethrown.iter().map(|list| [&list[..later], &list[later + 1..]].concat()));
        for (mut list, throw) in rethrown.clone().into_iter().zip(Throw::FORWARD) {
            let steps = played.throw.steps() + moves[later].throw.steps() - throw.steps();
            if let Some(rest) = Throw::FORWARD.into_iter().find(|rest| rest.steps() == steps) {
                list[later].throw = rest;
                lists.push(list);
            }
        }
    }
    lists.extend((0..played.piece.0).map(|piece| replaced(Move { piece: Piece(piece), ..played })));
    lists.push(replaced(Move { way: Way::Short, ..played }));
    lists.extend(rethrown);
    lists
}
