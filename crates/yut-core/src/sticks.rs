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
}

impl Sticks {
    /// Sticks that land either way equally often.
    pub const FAIR: Self = Self { flat: 0.5 };

    /// The usual model of real half-round sticks: flat side up 6 times in 10.
    pub const REAL: Self = Self { flat: 0.6 };

    /// Sticks that land flat side up with the chance `flat`.
    ///
    /// # Errors
    ///
    /// If `flat` is not strictly between 0 and 1.
    pub const fn new(flat: f64) -> Result<Self, ChanceError> {
        if flat > 0.0 && flat < 1.0 { Ok(Self { flat }) } else { Err(ChanceError(flat)) }
    }

    /// The chance that one stick lands flat side up.
    pub const fn flat(self) -> f64 {
        self.flat
    }

    /// The chance of `throw`. Back-do, if the rules have it, takes a quarter of 도's share.
    #[inline]
    pub const fn chance(self, throw: Throw, rules: Rules) -> f64 {
        let (flat, round) = (self.flat, 1.0 - self.flat);
        let marked = rules.back_do as u8 as f64;
        match throw {
            Throw::BackDo => marked * flat * round * round * round,
            Throw::Do => (4.0 - marked) * flat * round * round * round,
            Throw::Gae => 6.0 * flat * flat * round * round,
            Throw::Geol => 4.0 * flat * flat * flat * round,
            Throw::Yut => flat * flat * flat * flat,
            Throw::Mo => round * round * round * round,
        }
    }

    /// Throws the sticks. The same random numbers give the same throw on every platform.
    #[cfg(feature = "rand")]
    #[inline]
    pub fn throw<R: rand::Rng + ?Sized>(self, rules: Rules, rng: &mut R) -> Throw {
        let limit = (self.flat * (1u64 << 32) as f64) as u32;
        let (a, b) = (rng.next_u64(), rng.next_u64());
        let sticks = [a, a >> 32, b, b >> 32].map(|draw| (draw as u32) < limit);
        let throw = Throw::from_sticks(sticks);
        let marked_alone = rules.back_do & sticks[0] & (throw == Throw::Do);
        std::hint::select_unpredictable(marked_alone, Throw::BackDo, throw)
    }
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
