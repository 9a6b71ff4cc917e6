//! The measure that counts: a whole number of as many words as it needs.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::region::sweep::measure::Measure;

/// At most 19 counts are added together, so 5 spare bits in the top word rule out an overflow.
const SPARE_BITS: u32 = 5;

pub(super) struct Number;

impl Number {
    pub(super) fn read(words: &[u64]) -> BigUint {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        BigUint::from_bytes_le(&bytes)
    }
}

impl Measure for Number {
    type Word = u64;

    const START: u64 = 1;

    /// No number overflows into the next, so a row of them adds up as one long number.
    #[inline]
    fn join(sums: &mut [u64], terms: &[u64]) {
        let mut carry = false;
        for (sum, &term) in sums.iter_mut().zip(terms) {
            let (total, first) = sum.overflowing_add(term);
            let (total, second) = total.overflowing_add(carry.into());
            *sum = total;
            carry = first | second;
        }
    }

    fn are_nearly_full(values: &[u64], words: usize) -> bool {
        let top_bits = match words {
            1 => values.iter().fold(0, |bits, top| bits | top),
            _ => values.chunks_exact(words).fold(0, |bits, value| bits | value[words - 1]),
        };
        top_bits.leading_zeros() < SPARE_BITS
    }
}
