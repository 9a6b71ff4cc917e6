//! Random legal move lists of any length.
//!
//! Left alone, all eight pieces finish within about 50 moves. But while each team keeps one piece,
//! play can go on for ever: two teams cannot both rest on home, so some piece can always move a
//! step without finishing, until it captures the other there. So moves are drawn at random, and
//! one is drawn again if it finishes pieces too early.

use rand::Rng;

use crate::{Move, Piece, Place, Position, Replay, Rules, Sticks};

const PIECES: usize = 8;

impl Replay {
    /// Exactly `moves` legal moves under the statement's rules, thrown with fair sticks. The
    /// finishes are spread over the whole list. The same random numbers give the same moves on
    /// every platform.
    pub fn random<R: Rng + ?Sized>(moves: usize, rng: &mut R) -> Self {
        let rules = Rules::STATEMENT;
        let mut replay = Self::new(rules);
        while replay.moves().len() < moves {
            let piece = Piece(below(PIECES, rng) as u8);
            let candidate = Move::new(piece, Sticks::FAIR.throw(rules, rng));
            let mut after = replay.position();
            if after.play(candidate, rules).is_ok()
                && can_go_on(after, replay.moves().len() + 1, moves)
            {
                replay.push(candidate).expect("the move was just tried");
            }
        }
        replay
    }
}

/// Whether `position`, after `made` moves of `total`, keeps to the pace and can last to the end.
fn can_go_on(position: Position, made: usize, total: usize) -> bool {
    let finished = position.pieces_at(Place::Finished).len();
    let keeps_pace = finished as u64 <= (PIECES as u64 * made as u64).div_ceil(total as u64);
    let both_play = !position.teams().iter().any(|&team| position.has_finished(team));
    let lasts_alone = |(_, place): (Piece, Place)| usize::from(place.steps_left()) >= total - made;
    keeps_pace && (both_play || position.pieces().any(lasts_alone))
}

/// A number below `limit`, or 0. It is written out so that no release of `rand` can change it.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(limit: usize, rng: &mut R) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
