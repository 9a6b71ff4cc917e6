//! A list of moves without turns, as the judge reads it.

use std::fmt;

use crate::{Move, MoveError, Outcome, Position, Rules, SetupError};

/// Legal moves from the start of a game, in which the two teams need not take turns. It displays as
/// the position after the last move, which is the judge's answer.
///
/// ```
/// use yut_core::{Move, Replay, Rules, Station, Team, Throw};
///
/// let [a, b, ..] = Team::First.pieces();
/// let mut replay = Replay::new(Rules::STATEMENT);
/// replay.push(Move::new(a, Throw::Mo))?;
/// replay.push(Move::new(b, Throw::Mo))?;
/// assert_eq!(replay.position().pieces_at(Station::Apbat).to_string(), "AB");
/// # Ok::<(), yut_core::MoveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Replay {
    rules: Rules,
    moves: Vec<Move>,
    position: Position,
}

impl Replay {
    /// No moves yet, with four pieces a team. Of the `rules`, only those about movement matter.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, moves: Vec::new(), position: Position::START }
    }

    /// Like [`new`](Self::new), but each team has only its first `pieces` pieces.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 4 pieces.
    pub fn with_pieces(rules: Rules, pieces: usize) -> Result<Self, SetupError> {
        Ok(Self { position: Position::new(2, pieces)?, ..Self::new(rules) })
    }

    /// Plays one more move.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The replay is then unchanged.
    #[inline]
    pub fn push(&mut self, played: Move) -> Result<Outcome, MoveError> {
        let outcome = self.position.play(played, self.rules)?;
        self.moves.push(played);
        Ok(outcome)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// What each move did, and the position after it.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Outcome, Position)> + Clone {
        let (rules, mut position) =
            (self.rules, Position::waiting(2, self.position.pieces_per_team()));
        self.moves.iter().map(move |&played| {
            (position.play(played, rules).expect("`push` admits only legal moves"), position)
        })
    }
}

impl From<Rules> for Replay {
    fn from(rules: Rules) -> Self {
        Self::new(rules)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}
