//! Random legal move lists of any length.
//!
//! Moves are drawn at random, and one is drawn again if it finishes pieces too early.

use rand::Rng;

use super::continuation::{PIECES, can_continue};
use crate::{Move, Piece, Replay, Rules, Shortcuts, Sticks, Way};

/// The judge prints only the last board, so some pieces have to be left for it.
const MOST_FINISHES: usize = 5;

impl Replay {
    /// Exactly `moves` legal moves under the contest's rules, from fair sticks. At most five
    /// pieces finish, spread over the whole list. The same random numbers give the same moves on
    /// every platform. Needs the feature `rand`.
    ///
    /// ```
    /// use yut_core::Replay;
    ///
    /// let mut rng = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    /// assert_eq!(Replay::random(100, &mut rng).moves().len(), 100);
    /// ```
    pub fn random<R: Rng + ?Sized>(moves: usize, rng: &mut R) -> Self {
        Self::random_with(Rules::STATEMENT, moves, rng)
    }

    /// Like [`random`](Self::random), under any rules. Lost throws are no moves, so it has none.
    /// Needs the feature `rand`.
    pub fn random_with<R: Rng + ?Sized>(rules: Rules, moves: usize, rng: &mut R) -> Self {
        let finishes = 1 + below(MOST_FINISHES, rng) as u64;
        let mut replay = Self::new(rules);
        let mut finished = 0;
        for made in 1..=moves {
            let finishes_so_far = (finishes * made as u64).div_ceil(moves as u64);
            loop {
                let piece = Piece(below(PIECES, rng) as u8);
                let throw = Sticks::FAIR.throw(Rules { nak: None, ..rules }, rng);
                let is_long = rules.shortcuts == Shortcuts::Optional && below(2, rng) == 1;
                let candidate =
                    Move { piece, throw, way: if is_long { Way::Long } else { Way::Short } };
                let mut after = replay.position;
                let Ok(outcome) = after.play(candidate, rules) else { continue };
                let finished_after = finished + outcome.finished().len() as u64;
                if finished_after <= finishes_so_far && can_continue(after, moves - made, rules) {
                    finished = finished_after;
                    replay.position = after;
                    replay.moves.push(candidate);
                    break;
                }
            }
        }
        replay
    }
}

/// A number below `limit`, or 0. It is written out so that no release of `rand` can change it.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(limit: usize, rng: &mut R) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
