//! How often can a dealt board be cleared?

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Budget, Dealer, Odds, SetupError, Verdict, Verdicts};

/// A number of even deals to play. Needs the feature `rand`.
///
/// Each game has a random stream of its own, so the result does not depend on who plays it when.
///
/// ```
/// # use linkpop_engine::{Budget, Dealer, Heading, Size, Survey};
/// # use rand::SeedableRng;
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let dealer = Dealer::new(Size::new(2, 2)?, 2, &[Heading::Stay])?;
/// let odds = Survey::new(dealer, 1000, &mut rng)?.with_solver(Budget::default()).run();
/// // Of the six ways to lay out two pairs, the two crossed ones are stuck.
/// assert!((odds.share().low..odds.share().high).contains(&(2.0 / 3.0)));
/// assert_eq!(odds.solver.unwrap().impossible, 1000 - odds.cleared);
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Survey {
    dealer: Dealer,
    games: u64,
    seed: [u8; 32],
    budget: Option<Budget>,
}

impl Survey {
    /// Plans `games` deals for the judge's strategy. It draws only a seed from `rng`.
    ///
    /// # Errors
    ///
    /// Fails if the dealer has an odd number of cells to fill.
    pub fn new<R: Rng + ?Sized>(
        dealer: Dealer,
        games: u64,
        rng: &mut R,
    ) -> Result<Self, SetupError> {
        dealer.pairs()?;
        Ok(Self { dealer, games, seed: rng.random(), budget: None })
    }

    /// Also gives the solver each deal that the strategy fails on, with this budget for each.
    #[must_use]
    pub fn with_solver(self, budget: Budget) -> Self {
        Self { budget: Some(budget), ..self }
    }

    /// Plays the games on this thread.
    pub fn run(&self) -> Odds {
        (0..self.games).map(|game| self.play(game)).fold(self.no_games(), Odds::plus)
    }

    /// Gives the same result as [`run`](Self::run) on all of rayon's threads. It calls `progress` now
    /// and then with the number of games newly finished. Needs the feature `rayon`.
    #[cfg(feature = "rayon")]
    pub fn run_parallel(&self, progress: impl Fn(u64) + Sync) -> Odds {
        use rayon::prelude::*;

        /// Enough tiny games to outweigh a shared progress counter.
        const BATCH: u64 = 16;
        let play_batch = |batch: u64| {
            let games = (batch * BATCH..self.games).take(BATCH as usize);
            let odds = games.map(|game| self.play(game)).fold(self.no_games(), Odds::plus);
            progress(odds.games);
            odds
        };
        let batches = (0..self.games.div_ceil(BATCH)).into_par_iter();
        batches.map(play_batch).reduce(|| self.no_games(), Odds::plus)
    }

    fn no_games(&self) -> Odds {
        Odds { solver: self.budget.map(|_| Verdicts::default()), ..Odds::default() }
    }

    fn play(&self, game: u64) -> Odds {
        let mut rng = ChaCha8Rng::from_seed(self.seed);
        rng.set_stream(game);
        let deal = self.dealer.even(&mut rng).expect("`new` checked the number of cells");
        let mut end = deal.clone();
        end.play_out();
        let none = Verdicts::default();
        let solve = |budget| match (!end.is_cleared()).then(|| deal.solve(budget)) {
            None | Some(Verdict::Cleared(_)) => Verdicts { cleared: 1, ..none },
            Some(Verdict::Impossible) => Verdicts { impossible: 1, ..none },
            Some(Verdict::Unknown) => Verdicts { unknown: 1, ..none },
        };
        Odds { games: 1, cleared: end.is_cleared().into(), solver: self.budget.map(solve) }
    }
}
