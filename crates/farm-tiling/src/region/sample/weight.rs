//! Counts rounded up to one word, which still give exactly uniform draws, by rejection sampling.
//!
//! A weight is at least the sum of the weights that lead to it. Going back, each of those is chosen
//! with a chance of exactly its share of that weight, and what rounding added calls the draw off:
//!
//! ```text
//! |<----------------- sum ----------------->|
//! |     first     |        second        |xx|     xx: start again
//! ```
//!
//! Along any one tiling the shares cancel, leaving 1 over the last weight. So all tilings are equally
//! likely. Rounding adds a few parts in a billion a cell, so hardly any draw is called off.

use rand::distr::{Distribution, Uniform};
use rand::{Rng, RngExt};

use crate::region::sweep::Tally;

/// `mantissa` × 2^`exponent`, where the mantissa is from 1 to 2^`BITS` − 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weight<const BITS: u32> {
    mantissa: u32,
    exponent: u32,
}

impl<const BITS: u32> Weight<BITS> {
    /// How many times 2^`exponent` it takes to reach this weight. It must not be below its own.
    fn units(self, exponent: u32) -> u64 {
        (u64::from(self.mantissa - 1) >> (exponent - self.exponent).min(u32::BITS)) + 1
    }

    fn plus(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        let units = self.units(exponent) + other.units(exponent);
        let overflow = units >> BITS;
        Self {
            mantissa: ((units + overflow) >> overflow) as u32,
            exponent: exponent + overflow as u32,
        }
    }

    /// The index of one of `weights`, with a chance of its share of their sum, or else `None`.
    pub(super) fn choose<R: Rng + ?Sized>(weights: &[Self], rng: &mut R) -> Option<usize> {
        let (&last, earlier) = weights.split_last()?;
        let Some(rest) = earlier.iter().copied().reduce(Self::plus) else { return Some(0) };
        let sum = rest.plus(last);
        let exponent = rest.exponent.max(last.exponent);
        let unit = below(u64::from(sum.mantissa) << (sum.exponent - exponent), rng);
        match unit.checked_sub(last.units(exponent)) {
            None => last.fills_its_units(exponent, rng).then_some(earlier.len()),
            Some(unit) if unit < rest.units(exponent) && rest.fills_its_units(exponent, rng) => {
                Self::choose(earlier, rng)
            }
            Some(_) => None,
        }
    }

    /// True with a chance of this weight over the [`Self::units`] that it was rounded up to.
    fn fills_its_units<R: Rng + ?Sized>(self, exponent: u32, rng: &mut R) -> bool {
        let shift = exponent - self.exponent;
        let rounded_up = self.units(exponent) << shift.min(u32::BITS);
        // Each bit of shift that a word has no room for halves the chance.
        below(rounded_up, rng) < self.mantissa.into() && (u32::BITS..shift).all(|_| rng.random())
    }
}

/// A number below `limit`. `random_range` is slightly biased, and [`Uniform`] is not.
pub(super) fn below<R: Rng + ?Sized>(limit: u64, rng: &mut R) -> u64 {
    Uniform::new(0, limit).expect("the limit is above 0").sample(rng)
}

impl<const BITS: u32> Tally for Weight<BITS> {
    const ONE: &[Self] = &[Self { mantissa: 1, exponent: 0 }];

    #[inline]
    fn add(sums: &mut [Self], terms: &[Self]) {
        sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = sum.plus(term));
    }
}
