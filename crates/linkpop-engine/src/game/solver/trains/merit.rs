//! How good a pop looks. It only ever frees cells, so it can do harm in two ways alone: by pairing its
//! symbol badly, and by moving the blocks behind it.

use super::layout::{Id, Layout};
use super::pairs::{Pairs, Rest};
use crate::game::solver::position::Pop;

/// The last two of a symbol have no better partner to wait for.
const LAST_PAIR: i32 = 100;
/// For each block that a pop moves.
const MOVED: i32 = -20;
/// For each block that covers the two that a pop leaves of its symbol.
const COVERING: i32 = -10;
/// Two blocks of one train link least easily: they should go while they can, and not be left over.
const ONE_TRAIN: i32 = 50;

/// The weights are empirical.
#[inline(always)]
pub(super) fn merit(layout: &Layout, pairs: &Pairs, pop: Pop) -> i32 {
    let ids = pairs.ids(pop);
    let of_rest = match pairs.rest(layout, ids) {
        Rest::None => LAST_PAIR,
        Rest::Two(rest) => {
            COVERING * followers(layout, rest) - ONE_TRAIN * same_train(layout, rest)
        }
        Rest::More => 0,
    };
    MOVED * followers(layout, ids) + ONE_TRAIN * same_train(layout, ids) + of_rest
}

#[inline(always)]
fn followers(layout: &Layout, [a, b]: [Id; 2]) -> i32 {
    (layout.followers(a) + layout.followers(b)) as i32
}

/// 1 if one of the two follows the other, and else 0.
#[inline(always)]
fn same_train(layout: &Layout, [a, b]: [Id; 2]) -> i32 {
    (layout.front(a) == layout.front(b)).into()
}
