//! Random farms.

use alloc::vec::Vec;

use rand::distr::Bernoulli;
use rand::{Rng, RngExt};

use super::field::{FieldCell, SIDE};
use super::{Farm, FarmBuilder, FarmError};

impl Farm {
    /// A farm in which each field has a scarecrow with chance `density`, on any of its cells.
    /// Up to two more fields then get one, so that the farm has a layout.
    ///
    /// Needs the feature `rand`.
    ///
    /// ```
    /// use rand::SeedableRng;
    ///
    /// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    /// let farm = farm_tiling::Farm::random(10, 10, 0.0, &mut rng)?;
    /// assert_eq!(farm.bare_fields(), 99);
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A size outside 1 to [`Self::MAX_SIDE`], or a density outside 0 to 1.
    pub fn random<R: Rng + ?Sized>(
        rows: u32,
        cols: u32,
        density: f64,
        rng: &mut R,
    ) -> Result<Self, FarmError> {
        let guarded = Bernoulli::new(density).map_err(|_| FarmError::Density)?;
        let anywhere =
            |rng: &mut R| FieldCell::new(rng.random_range(0..SIDE), rng.random_range(0..SIDE));
        let mut builder = FarmBuilder::new(rows, cols)?;
        let mut bare = Vec::new();
        for scarecrow in &mut builder.0.scarecrows {
            if rng.sample(guarded) {
                *scarecrow = anywhere(rng);
            } else {
                bare.push(scarecrow);
            }
        }
        while bare.len() % 3 != 0 {
            let chosen = rng.random_range(0..bare.len() as u32);
            *bare.swap_remove(chosen as usize) = anywhere(rng);
        }
        builder.build()
    }
}
