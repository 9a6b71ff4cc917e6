//! Keeping a list of moves going for as long as it is wanted.
//!
//! Left alone, all eight pieces soon finish. But while a piece can reach a rival, play can go on for
//! ever: it captures the rival, which can then reach it from the start. If pieces have to pass home,
//! any two rivals can meet there.

use alloc::vec;

use crate::position::{landing::landing, token::Token};
use crate::{Finishing, Move, Piece, Place, Position, Rules, Throw};

/// Whether `moves` more can surely be made without another finish.
pub(crate) fn can_last(position: Position, moves: usize, rules: Rules) -> bool {
    let in_play = position.pieces().filter(|&(_, place)| place != Place::Finished);
    let passes_home = rules.finishing == Finishing::PassHome;
    in_play.clone().any(|(piece, place)| {
        let mut rivals = in_play.clone().filter(|(other, _)| other.team() != piece.team());
        usize::from(place.steps_left()) > moves + usize::from(!passes_home)
            || rivals.any(|(_, goal)| passes_home || reaches(place, goal, rules))
    })
}

fn reaches(from: Place, goal: Place, rules: Rules) -> bool {
    let mut seen = vec![from];
    let mut next = 0;
    while let Some(&place) = seen.get(next).filter(|_| !seen.contains(&goal)) {
        for throw in Throw::FORWARD {
            let to =
                landing(Move::new(Piece(0), throw), Token::new(place), rules).map(Token::place);
            seen.extend(to.ok().filter(|to| !seen.contains(to)));
        }
        next += 1;
    }
    seen.contains(&goal)
}
