//! Which of the legal pops are safe, and which look best.
//!
//! A pop only ever frees cells. So it can do harm in two ways alone: by pairing its symbol badly, and by
//! moving the blocks behind it.

use super::pairs::{Pairs, Rest};
use super::yard::{Id, Yard};
use crate::game::solver::position::{Candidate, Pop};

/// The last two of a symbol have no better partner to wait for.
const LAST_PAIR: i32 = 100;
/// For each block that a pop moves.
const MOVED: i32 = -20;
/// For each block that covers the two that a pop leaves of its symbol.
const COVERING: i32 = -10;
/// Two blocks of one train link least easily: they should go while they can, and not be left over.
const ONE_TRAIN: i32 = 50;

/// Whether a pop ends its symbol, or leaves one `legal` pop that does, without moving a block.
#[inline(always)]
pub(super) fn is_safe(yard: &Yard, pairs: &Pairs, pop: Pop, legal: &[Candidate]) -> bool {
    let moves_nothing = |ids| followers(yard, ids) == same_train(yard, ids);
    let ids = pairs.ids(pop);
    moves_nothing(ids)
        && match pairs.rest(yard, ids) {
            Rest::None => true,
            Rest::Two(rest) => {
                moves_nothing(rest) && legal.iter().any(|&(_, other)| pairs.ids(other) == rest)
            }
            Rest::More => false,
        }
}

/// The weights are empirical.
#[inline(always)]
pub(super) fn merit(yard: &Yard, pairs: &Pairs, pop: Pop) -> i32 {
    let ids = pairs.ids(pop);
    let of_rest = match pairs.rest(yard, ids) {
        Rest::None => LAST_PAIR,
        Rest::Two(rest) => COVERING * followers(yard, rest) - ONE_TRAIN * same_train(yard, rest),
        Rest::More => 0,
    };
    MOVED * followers(yard, ids) + ONE_TRAIN * same_train(yard, ids) + of_rest
}

#[inline(always)]
fn followers(yard: &Yard, [a, b]: [Id; 2]) -> i32 {
    (yard.followers(a) + yard.followers(b)) as i32
}

/// 1 if one of the two follows the other, and else 0.
#[inline(always)]
fn same_train(yard: &Yard, [a, b]: [Id; 2]) -> i32 {
    (yard.front(a) == yard.front(b)).into()
}
