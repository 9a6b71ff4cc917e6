//! Random legal move lists of any length.
//!
//! Left alone, all eight pieces soon finish. But while each team keeps one piece,
//! play can go on for ever: two teams cannot both rest on home, so some piece can always move a
//! step without finishing, until it captures the other there. So moves are drawn at random, and
//! one is drawn again if it finishes pieces too early.

use rand::Rng;

use crate::{Move, Piece, Place, Position, Replay, Rules, Sticks, Team};

const PIECES: usize = 8;

/// The judge prints only the last board, so some pieces have to be left for it.
const MOST_FINISHES: usize = 5;

impl Replay {
    /// Exactly `moves` legal moves under the contest's rules, from fair sticks. At most five
    /// pieces finish, spread over the whole list. The same random numbers give the same moves on
    /// every platform.
    ///
    /// ```
    /// use yut_core::Replay;
    ///
    /// let mut rng = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    /// assert_eq!(Replay::random(100, &mut rng).moves().len(), 100);
    /// ```
    pub fn random<R: Rng + ?Sized>(moves: usize, rng: &mut R) -> Self {
        let rules = Rules::STATEMENT;
        let finishes = 1 + below(MOST_FINISHES, rng) as u64;
        let mut replay = Self::new(rules);
        for made in 1..=moves {
            let finishes_so_far = (finishes * made as u64).div_ceil(moves as u64);
            loop {
                let piece = Piece(below(PIECES, rng) as u8);
                let candidate = Move::new(piece, Sticks::FAIR.throw(rules, rng));
                let mut after = replay.position();
                if after.play(candidate, rules).is_ok()
                    && after.pieces_at(Place::Finished).len() as u64 <= finishes_so_far
                    && can_last(after, moves - made)
                    && replay.push(candidate).is_ok()
                {
                    break;
                }
            }
        }
        replay
    }
}

/// Whether `moves` more can be made without another finish.
fn can_last(position: Position, moves: usize) -> bool {
    let both_play = !position.has_finished(Team::First) && !position.has_finished(Team::Second);
    both_play || position.pieces().any(|(_, place)| usize::from(place.steps_left()) > moves)
}

/// A number below `limit`, or 0. It is written out so that no release of `rand` can change it.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(limit: usize, rng: &mut R) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
