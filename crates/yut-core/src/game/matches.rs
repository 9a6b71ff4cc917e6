//! Many games between the same players.

use alloc::vec::Vec;
use core::array;
use core::ops::RangeInclusive;

use rand::Rng;
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use crate::{Game, GameError, Move, Phase, Position, Rules, SetupError, State, Sticks, Team};

/// Games between 2 to 4 players, who take it in turns to start. Needs the feature `rand`.
///
/// Whom a player follows matters too, so the games go through every seating: two players have 2,
/// three have 6 and four have 24. A multiple of that many games is exactly fair.
///
/// ```
/// use rand::SeedableRng;
/// use rand_chacha::ChaCha8Rng;
/// use yut_core::{Match, Rules, Sticks, players};
///
/// let score = Match::new(Rules::FAMILY, 2, 4, Sticks::REAL)?.play(
///     200,
///     ChaCha8Rng::seed_from_u64,
///     |player, game, rng| if player == 0 { players::greedy(game) } else { players::random(game, rng) },
/// )?;
/// assert_eq!(score.wins.iter().sum::<u64>(), 200);
/// assert!(*score.interval(0).start() > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    start: State,
    sticks: Sticks,
}

/// The result of a [`Match`], which has an example. Needs the feature `rand`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// How many games were played.
    pub games: u64,
    /// How many of them each player won.
    pub wins: Vec<u64>,
}

impl Match {
    /// A match in which each of `players` players has a team of `pieces` pieces.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 players with 1 to 4 pieces.
    pub fn new(
        rules: Rules,
        players: usize,
        pieces: usize,
        sticks: Sticks,
    ) -> Result<Self, SetupError> {
        Ok(Self { start: State::new(rules, Position::new(players, pieces)?, Team::First)?, sticks })
    }

    /// Plays `games` games, on all cores with the feature `rayon`. The score is the same either way.
    ///
    /// `rng_for` is called as each game begins, with its number, and gives its random numbers. That
    /// number modulo the number of players is the player who starts. `choose` gives the move of a
    /// player, counted from 0.
    ///
    /// # Errors
    ///
    /// If a player gives an illegal move, or none.
    pub fn play<R: Rng>(
        &self,
        games: u64,
        rng_for: impl Fn(u64) -> R + Sync,
        choose: impl Fn(usize, &Game, &mut R) -> Option<Move> + Sync,
    ) -> Result<Score, GameError> {
        let players = self.start.position().teams().len();
        let play_one = |number: u64| -> Result<_, GameError> {
            let mut rng = rng_for(number);
            let seating = seating(number, players);
            let player = |team: Team| seating[team.index()];
            let mut game = Game::from(self.start);
            loop {
                match game.phase() {
                    Phase::Throw => game.throw(self.sticks.throw(game.rules(), &mut rng))?,
                    Phase::Move => {
                        let choice = choose(player(game.turn()), &game, &mut rng);
                        game.play(choice.ok_or(GameError::MoveIsDue(game.turn()))?)?;
                    }
                    Phase::Won(team) => {
                        return Ok(array::from_fn(|it| u64::from(it == player(team))));
                    }
                }
            }
        };
        let add = |one: [u64; 4], other: [u64; 4]| Ok(array::from_fn(|it| one[it] + other[it]));

        #[cfg(feature = "rayon")]
        let wins = (0..games).into_par_iter().map(play_one).try_reduce(|| [0; 4], add);
        #[cfg(not(feature = "rayon"))]
        let wins = (0..games).try_fold([0; 4], |wins, number| add(wins, play_one(number)?));
        wins.map(|wins| Score { games, wins: wins[..players].to_vec() })
    }
}

/// By team, its player in the game `number`.
///
/// The number is read as digits of falling bases. The first says who starts, and the rest pick the
/// swaps of a Fisher–Yates shuffle of the other players.
fn seating(mut number: u64, players: usize) -> [usize; 4] {
    let mut next_digit = |base: usize| {
        let digit = number % base as u64;
        number /= base as u64;
        digit as usize
    };
    let starter = next_digit(players);
    let mut offsets = [0, 1, 2, 3];
    for seat in 1..players {
        offsets.swap(seat, seat + next_digit(players - seat));
    }
    offsets.map(|offset| (starter + offset) % players)
}

impl Score {
    /// Where the true share of `player`'s wins lies, with 95% confidence: Wilson's interval.
    ///
    /// # Panics
    ///
    /// If there is no such player.
    pub fn interval(&self, player: usize) -> RangeInclusive<f64> {
        const Z: f64 = 1.959_964;
        let games = self.games as f64;
        let wins = self.wins[player] as f64;
        let variance = wins * (games - wins) / games.max(1.0);
        let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * libm::sqrt(variance + Z * Z / 4.0) / (games + Z * Z);
        (middle - margin).max(0.0)..=(middle + margin).min(1.0)
    }
}
