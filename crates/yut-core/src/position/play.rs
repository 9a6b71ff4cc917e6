//! The one function that moves pieces.

use crate::position::landing::landing;
use crate::position::lanes::Marks;
use crate::position::token::Token;
use crate::{Move, MoveError, Outcome, PieceSet, Position, Rules, Team};

impl Position {
    /// Moves a piece with its stack, and stacks, captures or finishes where it lands.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The position is then unchanged.
    // Inlined, the parts of the outcome that the caller does not read are never worked out.
    #[inline(always)]
    pub fn play(&mut self, played: Move, rules: Rules) -> Result<Outcome, MoveError> {
        let (team, from) = (played.piece.team(), self.token(played.piece));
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
            from,
            to,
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
