//! Draws tilings at random: [exactly uniformly](uniform) where a sweep fits the limits, and by
//! [mixing](markov_chain) elsewhere.

mod markov_chain;
mod uniform;
mod weight;
mod window;

use core::fmt;

use rand::Rng;

use self::markov_chain::MarkovChain;
use self::uniform::Uniform;
use crate::Pieces;
use crate::region::board::Board;
use crate::region::board::parts::Parts;
use crate::region::budget::Budget;
use crate::region::find::find;
use crate::region::precheck::precheck;
use crate::region::{NoTiling, Region, Tiling};

impl Region {
    /// Sets up to draw tilings by `pieces` at random, within [`Self::DEFAULT_COUNT_BUDGET`] and
    /// [`Self::DEFAULT_MEMORY`]. That takes about as long as counting them. Needs the feature `rand`.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::Region;
    /// use rand::SeedableRng;
    ///
    /// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    /// let mut sampler = Region::rectangle(6, 9)?.sampler(Pieces::L)?;
    /// assert!(sampler.is_uniform());
    /// assert_ne!(sampler.draw(&mut rng), sampler.draw(&mut rng));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the region is too large to count and
    /// the search for a first tiling gave up.
    pub fn sampler(&self, pieces: Pieces) -> Result<Sampler, NoTiling> {
        self.sampler_within(pieces, Self::DEFAULT_COUNT_BUDGET, Self::DEFAULT_MEMORY)
    }

    /// As [`Self::sampler`], setting up in at most `steps` steps and with tables of at most `memory` bytes.
    /// Needs the feature `rand`.
    ///
    /// The draws are exactly uniform if, by an early estimate, the region can be counted within those
    /// limits. They are quick if `memory` holds all the tables of the count at once, and otherwise
    /// each takes a few times as long as the count: some tens of times if `memory` only just holds the
    /// count. The tilings drawn are the same either way.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::Region;
    ///
    /// let region = Region::rectangle(9, 9)?;
    /// assert!(region.sampler_within(Pieces::All, 1 << 30, 1 << 20)?.is_uniform());
    /// assert!(!region.sampler_within(Pieces::All, 1 << 30, 1000)?.is_uniform());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the steps ran out before one was found.
    pub fn sampler_within(
        &self,
        pieces: Pieces,
        steps: u64,
        memory: usize,
    ) -> Result<Sampler, NoTiling> {
        let board = Board::new(self, pieces);
        let parts = Parts::of(&board);
        let mut budget = Budget::new(steps);
        let found = precheck(&board, &parts, &mut budget);
        if let Err(NoTiling::Impossible(reason)) = found {
            return Err(reason.into());
        }
        let method = match Uniform::new(&board, &parts, &mut budget, memory)? {
            Some(uniform) => Method::Uniform(uniform),
            None => {
                let mut budget = Budget::new(budget.left().min(self.default_budget()));
                let laid = found.or_else(|_| find(&board, &parts, &mut budget))?;
                Method::Mixing(MarkovChain::new(laid, pieces))
            }
        };
        Ok(Sampler { board, method })
    }
}

/// Draws tilings of one region at random. [`Region::sampler`] makes one. Needs the feature `rand`.
///
/// ```
/// use farm_tiling::Pieces;
/// use farm_tiling::region::Region;
/// use rand::SeedableRng;
///
/// let wide = Region::rectangle(30, 30)?;
/// let mut sampler = wide.sampler(Pieces::All)?;
/// assert!(!sampler.is_uniform());
/// let tiling = sampler.draw(&mut rand_chacha::ChaCha8Rng::seed_from_u64(7));
/// assert_eq!(tiling.region(), wide);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Sampler {
    board: Board,
    method: Method,
}

#[derive(Clone)]
enum Method {
    Uniform(Uniform),
    Mixing(MarkovChain),
}

impl Sampler {
    /// Whether every tiling is exactly as likely as any other, whatever was drawn before.
    ///
    /// If not, the region was too large to count. Each draw is then the one before it with every
    /// small window tiled afresh many times over. Some tilings may be out of the reach of that.
    pub fn is_uniform(&self) -> bool {
        matches!(self.method, Method::Uniform(_))
    }

    /// A random tiling. The same numbers from `rng` give the same tilings on every platform.
    pub fn draw<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Tiling {
        match &mut self.method {
            Method::Uniform(uniform) => self.board.tiling(&uniform.draw(&self.board, rng)),
            Method::Mixing(chain) => self.board.tiling(chain.draw(&self.board, rng)),
        }
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Sampler");
        fields.field("pieces", &self.board.pieces).field("is_uniform", &self.is_uniform());
        fields.finish_non_exhaustive()
    }
}
