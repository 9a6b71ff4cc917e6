//! Pairs that another branch of the search sees to.
//!
//! Where nothing moves, a game that pops a pair later could as well have popped it first. So a pair that one
//! branch pops is *barred* in the branches after it. The barred pairs are part of the key, since a search with
//! some of them proves nothing about one with others. Where blocks move, the key has no such part.

use super::pairs::{Pairs, Rest};
use super::set;
use super::yard::{Id, Yard};
use crate::game::solver::position::Pop;

#[inline(always)]
pub(super) fn is_barred(yard: &Yard, key: &[u32], pop: Pop) -> bool {
    let barred = &key[yard.left().len()..];
    !barred.is_empty() && set::contains(barred, pop.0 as usize)
}

#[inline(always)]
pub(super) fn bar(yard: &Yard, pairs: &Pairs, key: &mut [u32], tried: &[Pop]) {
    let barred = &mut key[yard.left().len()..];
    if barred.is_empty() {
        return;
    }
    for &pop in tried {
        set::insert(barred, pop.0 as usize);
        // A game that pops the other two of four has to pop these as well.
        if let Rest::Two(rest) = pairs.rest(yard, pairs.ids(pop)) {
            let twin = pairs.like(yard, rest[0]).iter().filter(|pair| pair.ids() == rest);
            twin.for_each(|pair| set::insert(barred, pair.index()));
        }
    }
}

/// Drops the pairs that lose a block, so that they do not tell two keys apart.
#[inline(always)]
pub(super) fn forget(yard: &Yard, pairs: &Pairs, key: &mut [u32], popped: [Id; 2]) {
    let barred = &mut key[yard.left().len()..];
    if barred.is_empty() {
        return;
    }
    for pair in pairs.like(yard, popped[0]) {
        if pair.ids().iter().any(|id| popped.contains(id)) {
            set::remove(barred, pair.index());
        }
    }
}
