//! Two simple players. Each picks one of a game's legal moves, or `None` if no move is due.

use core::cmp::Reverse;

use crate::{Game, Move};

/// Picks each distinct legal move with the same chance. [`Match`](crate::Match) has an example.
/// Needs the feature `rand`.
#[cfg(feature = "rand")]
#[inline]
pub fn random<R: rand::Rng + ?Sized>(game: &Game, rng: &mut R) -> Option<Move> {
    let mut moves = game.moves();
    moves.nth(crate::game::random::below(moves.len(), rng))
}

/// Captures as many pieces as it can; failing that, stacks; failing that, makes the move that
/// ends nearest the finish. Among equals it takes the first listed.
///
/// ```
/// use yut_core::{Game, Rules, Team, Throw, players};
///
/// let position = "A 개, B waiting, a 걸, b waiting".parse()?;
/// let game = Game::with_pool(Rules::FAMILY, position, Team::First, [Throw::Mo, Throw::Do])?;
/// assert_eq!(players::greedy(&game), Some("A do".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn greedy(game: &Game) -> Option<Move> {
    game.moves().min_by_key(|&candidate| {
        game.position().play(candidate, game.rules()).ok().map(|outcome| {
            let stacks = !outcome.joined().is_empty();
            (Reverse(outcome.captured().len()), Reverse(stacks), outcome.to().steps_left())
        })
    })
}
