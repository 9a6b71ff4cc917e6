//! The one function that moves pieces, and makes outcomes.

use super::landing::landing;
use super::lanes::Marks;
use super::token::Token;
use crate::{Finishing, Move, MoveError, Outcome, Piece, PieceSet, Place, Position, Rules, Team};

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
        let rival = |i: usize| self.lanes[(team.index() + i) % 4].find_stack(to);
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

impl Outcome {
    /// What `played` can do under any rules, when it starts at `from` with the pieces `carried` and
    /// lands on the pieces `met`. An outcome that is read in has to be one of these.
    pub(crate) fn all_like(
        played: Move,
        from: Place,
        carried: PieceSet,
        met: PieceSet,
    ) -> impl Iterator<Item = Self> {
        let all_rules = [Finishing::PassHome, Finishing::ReachHome]
            .map(|finishing| Rules { finishing, ..Rules::FAMILY });
        let setups =
            Token::all_at(from).flat_map(move |start| all_rules.map(|rules| (start, rules)));
        setups.filter_map(move |(start, rules)| {
            let end = landing(played, start, rules).ok()?;
            let mut position = Position::waiting(4, 4);
            carried.iter().chain([played.piece]).for_each(|piece| position.set_token(piece, start));
            // Only one team can have stood there.
            let holder = met.iter().next().map_or(played.piece.team(), Piece::team);
            met.of_team(holder)
                .iter()
                .filter(|&piece| piece != played.piece)
                .for_each(|piece| position.set_token(piece, end));
            position.play(played, rules).ok()
        })
    }
}
