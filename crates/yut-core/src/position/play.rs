//! The one function that moves pieces.

use super::landing::landing;
use super::lanes::Marks;
use super::token::Token;
use crate::{Move, MoveError, Outcome, PieceSet, Position, Rules, Team};

impl Position {
    /// Moves a piece with its stack, and stacks, captures or finishes where it lands.
    ///
    /// ```
    /// use yut_core::{Position, Rules};
    ///
    /// let mut position: Position = "A 개, a 걸".parse()?;
    /// position.play("A do".parse()?, Rules::STATEMENT)?;
    /// assert_eq!(position, "A 걸, a waiting".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is not legal. The position is then unchanged.
    // Inlined, the parts of the outcome that the caller does not read are never worked out.
    #[inline(always)]
    pub fn play(&mut self, played: Move, rules: Rules) -> Result<Outcome, MoveError> {
        let team = played.piece.team();
        let from = self.token(played.piece);
        let to = landing(played, from, rules)?;

        let mut ours = self.lanes[team.index()];
        let moved = Marks::slot(played.piece.slot()) | ours.find_stack(from);
        let joined = ours.find_stack(to);
        let rival = |i: usize| self.lanes[Team::wrapping(team.index() + i).index()].find_stack(to);
        let captures = rival(1) | rival(2) | rival(3) != Marks::NONE;
        let captured = if captures { self.capture(to) } else { PieceSet::default() };
        // The pieces joined take the newcomer's token, and with it the newcomer's route.
        ours.set(moved | joined, to);
        self.lanes[team.index()] = ours;

        Ok(Outcome {
            played,
            from: from.without_route(),
            to: to.without_route(),
            moved: moved.pieces(team),
            joined: joined.pieces(team),
            captured,
        })
    }

    /// Sends everyone on a station back to waiting.
    #[inline]
    fn capture(&mut self, at: Token) -> PieceSet {
        let mut captured = PieceSet::default();
        for (team, lanes) in Team::ALL.into_iter().zip(&mut self.lanes) {
            let stack = lanes.find_stack(at);
            lanes.set(stack, Token::WAITING);
            captured.0 |= stack.pieces(team).0;
        }
        captured
    }
}
