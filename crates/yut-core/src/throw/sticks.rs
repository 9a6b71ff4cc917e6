//! The odds of the throws.

use crate::{ChanceError, Rules, Throw};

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

    /// The chance of `throw`. Back-do, if the rules have it, takes a quarter of 도's share. Nak
    /// takes its own chance from all the others alike.
    #[inline]
    pub const fn chance(self, throw: Throw, rules: Rules) -> f64 {
        match (throw, rules.nak) {
            (_, None) => chance(self.flat, throw, rules.back_do),
            (Throw::Nak, Some(nak)) => nak.chance(),
            (_, Some(nak)) => (1.0 - nak.chance()) * chance(self.flat, throw, rules.back_do),
        }
    }

    /// Every result that a throw can have under `rules`, with its chance. They add up to 1.
    ///
    /// ```
    /// use yut_core::{Rules, Sticks};
    ///
    /// let steps = Sticks::FAIR.chances(Rules::FAMILY).map(|(throw, chance)| chance * f64::from(throw.steps()));
    /// assert_eq!(steps.sum::<f64>(), 2.1875);
    /// ```
    pub fn chances(self, rules: Rules) -> impl Iterator<Item = (Throw, f64)> + Clone {
        let back_do = rules.back_do.then_some(Throw::BackDo);
        let throws = Throw::FORWARD.into_iter().chain(back_do).chain(rules.nak.map(|_| Throw::Nak));
        throws.map(move |throw| (throw, self.chance(throw, rules)))
    }

    /// Throws the sticks. The same random numbers give the same throw on every platform.
    /// Needs the feature `rand`.
    ///
    /// ```
    /// use yut_core::{Game, Phase, Rules, Sticks, players};
    ///
    /// let mut rng = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    /// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    /// while game.winner().is_none() {
    ///     match players::random(&game, &mut rng) {
    ///         Some(choice) => _ = game.play(choice)?,
    ///         None => game.throw(Sticks::REAL.throw(game.rules(), &mut rng))?,
    ///     }
    /// }
    /// assert_eq!(game.phase(), Phase::Won(game.turn()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "rand")]
    #[inline]
    pub fn throw<R: rand::Rng + ?Sized>(self, rules: Rules, rng: &mut R) -> Throw {
        if rules.nak.is_some_and(|nak| rng.next_u32() < share_end(nak.chance())) {
            return Throw::Nak;
        }
        let draw = rng.next_u32();
        let share: usize = self.share_ends.iter().map(|&end| usize::from(draw >= end)).sum();
        let marked_alone = if rules.back_do { Throw::BackDo } else { Throw::Do };
        let is_marked_alone = share == Throw::BackDo.index();
        core::hint::select_unpredictable(is_marked_alone, marked_alone, Throw::from_index(share))
    }
}

#[inline]
const fn chance(flat: f64, throw: Throw, back_do: bool) -> f64 {
    let round = 1.0 - flat;
    let marked = if back_do { 1.0 } else { 0.0 };
    match throw {
        Throw::BackDo => marked * flat * round * round * round,
        Throw::Do => (4.0 - marked) * flat * round * round * round,
        Throw::Gae => 6.0 * flat * flat * round * round,
        Throw::Geol => 4.0 * flat * flat * flat * round,
        Throw::Yut => flat * flat * flat * flat,
        Throw::Mo => round * round * round * round,
        Throw::Nak => 0.0,
    }
}

#[cfg(feature = "rand")]
const fn share_ends(flat: f64) -> [u32; 5] {
    let mut ends = [0; 5];
    let mut total = 0.0;
    let mut i = 0;
    while i < ends.len() {
        total += chance(flat, Throw::ALL[i], true);
        ends[i] = share_end(total);
        i += 1;
    }
    ends
}

/// How many of the 32-bit numbers make up `chance`.
#[cfg(feature = "rand")]
const fn share_end(chance: f64) -> u32 {
    (chance * (1u64 << 32) as f64) as u32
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
