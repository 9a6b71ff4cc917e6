//! The odds of the throws.

use std::fmt;

use crate::{Rules, Throw};

/// Four sticks, each landing flat side up with the same chance.
///
/// ```
/// use yut_core::{Rules, Sticks, Throw};
///
/// assert_eq!(Sticks::FAIR.chance(Throw::Do, Rules::STATEMENT), 4.0 / 16.0);
/// assert_eq!(Sticks::FAIR.chance(Throw::Do, Rules::FAMILY), 3.0 / 16.0);
/// assert!(Sticks::new(1.0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "f64", try_from = "f64"))]
pub struct Sticks {
    flat: f64,
    /// Where each throw's share of the 32-bit numbers ends, in the order of `Throw::ALL`.
    #[cfg(feature = "rand")]
    share_ends: [u32; 5],
}

impl Sticks {
    /// Sticks that land either way equally often.
    pub const FAIR: Self = Self::with_valid(0.5);

    /// The usual model of real half-round sticks: flat side up 6 times in 10.
    pub const REAL: Self = Self::with_valid(0.6);

    /// Sticks that land flat side up with the chance `flat`.
    ///
    /// # Errors
    ///
    /// If `flat` is not strictly between 0 and 1.
    pub const fn new(flat: f64) -> Result<Self, ChanceError> {
        if flat > 0.0 && flat < 1.0 { Ok(Self::with_valid(flat)) } else { Err(ChanceError(flat)) }
    }

    const fn with_valid(flat: f64) -> Self {
        Self {
            flat,
            #[cfg(feature = "rand")]
            share_ends: share_ends(flat),
        }
    }

    /// The chance that one stick lands flat side up.
    pub const fn flat(self) -> f64 {
        self.flat
    }

    /// The chance of `throw`. Back-do, if the rules have it, takes a quarter of 도's share.
    #[inline]
    pub const fn chance(self, throw: Throw, rules: Rules) -> f64 {
        chance(self.flat, throw, rules.back_do)
    }

    /// Throws the sticks. The same random numbers give the same throw on every platform.
    #[cfg(feature = "rand")]
    #[inline]
    pub fn throw<R: rand::Rng + ?Sized>(self, rules: Rules, rng: &mut R) -> Throw {
        let draw = rng.next_u32();
        let share: usize = self.share_ends.iter().map(|&end| usize::from(draw >= end)).sum();
        let marked_alone = if rules.back_do { Throw::BackDo } else { Throw::Do };
        std::hint::select_unpredictable(
            share == Throw::BackDo.index(),
            marked_alone,
            Throw::saturating(share),
        )
    }
}

#[inline]
const fn chance(flat: f64, throw: Throw, back_do: bool) -> f64 {
    let (round, marked) = (1.0 - flat, back_do as u8 as f64);
    match throw {
        Throw::BackDo => marked * flat * round * round * round,
        Throw::Do => (4.0 - marked) * flat * round * round * round,
        Throw::Gae => 6.0 * flat * flat * round * round,
        Throw::Geol => 4.0 * flat * flat * flat * round,
        Throw::Yut => flat * flat * flat * flat,
        Throw::Mo => round * round * round * round,
    }
}

#[cfg(feature = "rand")]
const fn share_ends(flat: f64) -> [u32; 5] {
    let (mut ends, mut total, mut i) = ([0; 5], 0.0, 0);
    while i < ends.len() {
        total += chance(flat, Throw::ALL[i], true);
        ends[i] = (total * (1u64 << 32) as f64) as u32;
        i += 1;
    }
    ends
}

impl Default for Sticks {
    fn default() -> Self {
        Self::FAIR
    }
}

impl TryFrom<f64> for Sticks {
    type Error = ChanceError;

    fn try_from(flat: f64) -> Result<Self, ChanceError> {
        Self::new(flat)
    }
}

impl From<Sticks> for f64 {
    fn from(sticks: Sticks) -> Self {
        sticks.flat
    }
}

/// A stick's chance, held here, is not strictly between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChanceError(pub f64);

impl fmt::Display for ChanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected a chance above 0 and below 1, found {}", self.0)
    }
}

impl std::error::Error for ChanceError {}
