//! Whether a generated list of moves can be continued to the length that is wanted.
//!
//! Left alone, all eight pieces soon finish. But while a piece can reach a rival, play can go on for
//! ever: it captures the rival, which can then reach it from the start. If pieces have to pass home,
//! any two rivals can meet there.

use crate::position::{landing::landing, token::Token};
use crate::{Finishing, Move, Piece, Place, Position, Rules, Throw};

/// A generated list has two teams of four.
pub(crate) const PIECES: usize = 8;

/// Whether `moves` more can surely be made without another finish.
pub(crate) fn can_continue(position: Position, moves: usize, rules: Rules) -> bool {
    let passes_home = rules.finishing == Finishing::PassHome;
    let teams_in_play = position.teams().iter().filter(|&&team| !position.has_finished(team));
    if passes_home && teams_in_play.count() > 1 {
        return true;
    }
    let in_play = position.pieces().filter(|&(_, place)| place != Place::Finished);
    in_play.clone().any(|(piece, place)| {
        let mut rivals = in_play.clone().filter(|(other, _)| other.team() != piece.team());
        // A piece with no rival in reach can still use up moves, a 도 at a time.
        rivals.any(|(_, goal)| reaches(place, goal, rules))
            || usize::from(place.steps_left()) > moves + usize::from(!passes_home)
    })
}

/// Whether forward moves lead from one place to the other: a graph search over the places.
fn reaches(from: Place, goal: Place, rules: Rules) -> bool {
    // Sets of places, by the numbers of their tokens.
    let only = |token: Token| 1_u32 << token.without_route().0;
    let mut seen = only(Token::new(from));
    let mut explored = 0;
    while seen & only(Token::new(goal)) == 0 {
        if explored == seen {
            return false;
        }
        let next = Token((seen & !explored).trailing_zeros() as u8);
        explored |= only(next);
        for throw in Throw::FORWARD {
            seen |= landing(Move::new(Piece(0), throw), next, rules).map_or(0, only);
        }
    }
    true
}
