//! The tally that counts: a whole number of as many words as it needs.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::region::sweep::Tally;

/// At most 19 counts are added together, so 5 spare bits in the top word rule out an overflow.
const SPARE_BITS: u32 = 5;

pub(super) fn from_words(words: &[u64]) -> BigUint {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    BigUint::from_bytes_le(&bytes)
}

impl Tally for u64 {
    const ONE: &[u64] = &[1];

    /// No number overflows into the next, so a row of them adds up as one long number.
    #[inline]
    fn add(sums: &mut [u64], terms: &[u64]) {
        let mut carry = false;
        for (sum, &term) in sums.iter_mut().zip(terms) {
            (*sum, carry) = sum.carrying_add(term, carry);
        }
    }

    fn are_nearly_full(numbers: &[u64], words: usize) -> bool {
        let top_bits = numbers.chunks_exact(words).fold(0, |bits, number| bits | number[words - 1]);
        top_bits.leading_zeros() < SPARE_BITS
    }
}
