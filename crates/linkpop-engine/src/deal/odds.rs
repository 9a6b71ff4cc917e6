//! Robert's question: how often can a dealt board be cleared?

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Budget, Dealer, SetupError, Share, Verdict};

/// A number of even deals to play.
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

/// The result of a [`Survey`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    /// The number of deals.
    pub games: u64,
    /// How many of them the statement's strategy cleared.
    pub cleared: u64,
    /// What the solver made of the same deals, if it was asked.
    pub solver: Option<Verdicts>,
}

/// How many deals got each [`Verdict`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdicts {
    /// Includes those that the statement's strategy cleared.
    pub cleared: u64,
    /// Proved to have no solution.
    pub impossible: u64,
    /// Undecided within the budget.
    pub unknown: u64,
}

impl Survey {
    /// Plans `games` deals for the statement's strategy. It draws only a seed from `rng`.
    ///
    /// # Errors
    ///
    /// Fails if the dealer's number of cells is odd.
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
    /// and then with the number of games newly finished.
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
        let deal = self.dealer.even(&mut rng).expect("`new` checked the area");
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

impl Odds {
    /// The share of deals that the statement's strategy clears.
    pub fn share(&self) -> Share {
        Share::wilson(self.cleared, self.games)
    }

    /// The share of deals that the solver clears, if it was asked. Unknown deals are not in it.
    pub fn solver_share(&self) -> Option<Share> {
        Some(Share::wilson(self.solver?.cleared, self.games))
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            cleared: self.cleared + other.cleared,
            solver: self.solver.zip(other.solver).map(|(a, b)| Verdicts {
                cleared: a.cleared + b.cleared,
                impossible: a.impossible + b.impossible,
                unknown: a.unknown + b.unknown,
            }),
        }
    }
}
