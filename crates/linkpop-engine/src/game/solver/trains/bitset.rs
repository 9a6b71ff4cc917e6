//! Sets of small numbers, as the words that a key is made of.

use alloc::vec::Vec;

/// A set with room for the numbers below `limit`.
pub(super) fn empty(limit: usize) -> Vec<u32> {
    alloc::vec![0; limit.div_ceil(32)]
}

#[inline(always)]
pub(super) fn contains(set: &[u32], number: usize) -> bool {
    set[number / 32] >> (number % 32) & 1 == 1
}

#[inline(always)]
pub(super) fn toggle(set: &mut [u32], number: usize) {
    set[number / 32] ^= 1 << (number % 32);
}
