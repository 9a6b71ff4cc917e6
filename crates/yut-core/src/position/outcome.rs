//! The report of a move.

use core::fmt;

use super::landing::landing;
use super::token::Token;
use crate::{Finishing, Move, Piece, PieceSet, Place, Position, Rules, Station, Throw};

/// What a move did. Its text is one line:
///
/// ```
/// use yut_core::{Position, Rules};
///
/// let mut position = Position::START;
/// position.play("A gae".parse()?, Rules::STATEMENT)?;
/// let outcome = position.play("a gae".parse()?, Rules::STATEMENT)?;
/// assert_eq!(outcome.to_string(), "a gae: waiting → 도 → 개, captures A");
/// assert_eq!(outcome.to_string().parse(), Ok(outcome));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) played: Move,
    /// The two ends are kept without their routes.
    pub(crate) from: Token,
    pub(crate) to: Token,
    pub(crate) moved: PieceSet,
    pub(crate) joined: PieceSet,
    pub(crate) captured: PieceSet,
}

impl Outcome {
    /// The move itself.
    pub const fn played(&self) -> Move {
        self.played
    }

    /// Where the move started.
    pub const fn from(&self) -> Place {
        self.from.place()
    }

    /// Where the move ended.
    pub const fn to(&self) -> Place {
        self.to.place()
    }

    /// The stations stepped on, in order, without the one where the move started. The path of a
    /// finishing move ends at home, or is empty if it started there.
    pub fn path(&self) -> impl Iterator<Item = Station> + Clone + use<> {
        let Move { throw, way, .. } = self.played;
        let end = Token::at(self.to().station().unwrap_or(Station::HOME));
        (0..throw.steps().unsigned_abs()).scan(self.from, move |token, taken| {
            *token = if throw == Throw::BackDo { end } else { token.step(throw, way, taken) };
            token.place().station()
        })
    }

    /// The pieces that moved: the one named and all stacked with it.
    pub const fn moved(&self) -> PieceSet {
        self.moved
    }

    /// The team's own pieces that were already where the move ended, and are now in the stack.
    pub const fn joined(&self) -> PieceSet {
        self.joined
    }

    /// The pieces sent back to waiting.
    pub const fn captured(&self) -> PieceSet {
        self.captured
    }

    /// The pieces that left the board: all that moved, or none.
    pub const fn finished(&self) -> PieceSet {
        if self.to.0 == Token::FINISHED.0 { self.moved } else { PieceSet(0) }
    }

    /// Whether the throw and the move together earn the team at least one more throw.
    pub const fn earns_throw(&self) -> bool {
        self.played.throw.earns_throw(!self.captured.is_empty())
    }

    /// What `played` can do under any rules, when it starts at `from` with the pieces `carried` and
    /// lands on the pieces `met`. An outcome that is read in has to be one of these.
    pub(crate) fn candidates(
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

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.played, self.from())?;
        self.path().try_for_each(|station| write!(f, " → {station}"))?;
        if self.to() == Place::Finished {
            f.write_str(" → finished")?;
        }
        let carried = self.moved.iter().filter(|&piece| piece != self.played.piece).collect();
        [("carries", carried), ("joins", self.joined), ("captures", self.captured)]
            .into_iter()
            .filter(|(_, pieces)| !pieces.is_empty())
            .try_for_each(|(verb, pieces)| write!(f, ", {verb} {pieces}"))
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Outcome({self})")
    }
}
