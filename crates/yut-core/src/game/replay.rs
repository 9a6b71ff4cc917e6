//! A list of moves without turns, as the judge reads it.

use alloc::vec::Vec;
use core::fmt;

use super::one_line;
use crate::{Move, MoveError, Outcome, Position, Rules, SetupError, Team, Throw, Way};

/// Legal moves from the start of a game, in which the teams need not take turns. It displays as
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
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Replay {
    rules: Rules,
    pub(super) moves: Vec<Move>,
    pub(super) position: Position,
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
        Self::with_teams(rules, 2, pieces)
    }

    /// Like [`new`](Self::new), but with `teams` teams of `pieces` pieces each.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 teams of 1 to 4 pieces.
    pub fn with_teams(rules: Rules, teams: usize, pieces: usize) -> Result<Self, SetupError> {
        Ok(Self { position: Position::new(teams, pieces)?, ..Self::new(rules) })
    }

    /// Lets `team` and the teams before it join, if they have not yet, with all their pieces waiting.
    ///
    /// ```
    /// use yut_core::{Replay, Rules, Team};
    ///
    /// let mut replay = Replay::new(Rules::FAMILY);
    /// replay.admit(Team::Third);
    /// assert_eq!(replay, Replay::with_teams(Rules::FAMILY, 3, 4)?);
    /// # Ok::<(), yut_core::SetupError>(())
    /// ```
    #[inline]
    pub fn admit(&mut self, team: Team) {
        if self.position.place(team.pieces()[0]).is_none() {
            self.position.admit(team);
        }
    }

    /// Whether `played` stands for a throw that is lost, which leaves nothing to push: a nak, or a
    /// back-do of a team with no piece on the board.
    ///
    /// ```
    /// use yut_core::{Move, Replay, Rules, Team, Throw};
    ///
    /// let back = Move::new(Team::First.pieces()[0], Throw::BackDo);
    /// assert!(Replay::new(Rules::FAMILY).forfeits(back));
    /// assert!(!Replay::new(Rules::STATEMENT).forfeits(back));
    /// ```
    pub fn forfeits(&self, played: Move) -> bool {
        matches!(played.throw, Throw::Nak | Throw::BackDo)
            && self.rules.allow(played.throw).is_ok()
            && self.position.moves(played.piece.team(), played.throw, self.rules).is_empty()
            && played.way == Way::Short
            && self.position.place(played.piece).is_some()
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

    /// The same rules, teams and pieces, with no moves.
    pub(crate) fn restarted(&self) -> Self {
        let position =
            Position::waiting(self.position.teams().len(), self.position.pieces_per_team());
        Self { position, ..Self::new(self.rules) }
    }

    /// What each move did, and the position after it.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Outcome, Position)> + Clone {
        let rules = self.rules;
        let mut position = self.restarted().position;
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

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("rules", &self.rules)
            .field("moves", &one_line(self.moves.iter()))
            .field("position", &self.position)
            .finish()
    }
}
