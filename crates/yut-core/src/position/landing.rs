//! Where a move ends, and whether it is legal at all.
//!
//! Both depend only on the mover's token, the throw, the way and the rules. So the compiler works
//! out every answer from single steps, and a move at run time is one look-up.

use super::token::Token;
use crate::{Finishing, Move, MoveError, Piece, Place, Rules, Shortcuts, Station, Throw, Way};

/// By way, throw and token, the token after the move, or [`ILLEGAL`].
type Table = [[[Token; 256]; THROWS]; 2];

/// With a row for nak, in which nothing is legal.
const THROWS: usize = Throw::Nak.index() + 1;

const ILLEGAL: Token = Token::ABSENT;

/// By finishing rule and back-do.
static TABLES: [[Table; 2]; 2] = [
    [const { table(Finishing::PassHome, false) }, const { table(Finishing::PassHome, true) }],
    [const { table(Finishing::ReachHome, false) }, const { table(Finishing::ReachHome, true) }],
];

/// The token that `from` becomes.
#[inline]
pub(crate) fn landing(played: Move, from: Token, rules: Rules) -> Result<Token, MoveError> {
    let table = &TABLES[rules.finishing as usize][usize::from(rules.back_do)];
    let to = table[played.way as usize][played.throw.index()][usize::from(from.0)];
    if to == ILLEGAL || (rules.shortcuts == Shortcuts::Forced && played.way == Way::Long) {
        check(played, from, rules)?;
    }
    Ok(to)
}

const fn table(finishing: Finishing, back_do: bool) -> Table {
    let rules = Rules { finishing, back_do, shortcuts: Shortcuts::Optional, ..Rules::STATEMENT };
    let mut table = [[[ILLEGAL; 256]; THROWS]; 2];
    let mut i = 0;
    while i < 2 * 256 * Throw::ALL.len() {
        let way = [Way::Short, Way::Long][i % 2];
        let from = Token((i / 2) as u8);
        let throw = Throw::ALL[i / 512];
        if check(Move { piece: Piece(0), throw, way }, from, rules).is_ok() {
            table[way as usize][throw.index()][from.0 as usize] = walk(from, throw, way, rules);
        }
        i += 1;
    }
    table
}

const fn walk(mut token: Token, throw: Throw, way: Way, rules: Rules) -> Token {
    let mut taken = 0;
    while taken < throw.steps().unsigned_abs() {
        token = token.step(throw, way, taken);
        taken += 1;
    }
    match (token.place(), rules.finishing) {
        (Place::At(Station::HOME), Finishing::ReachHome) => Token::FINISHED,
        _ if rules.back_do => token,
        // Only a back-do can tell two routes apart, so without it they are made equal.
        _ => token.without_route(),
    }
}

/// Why a move is not legal. At run time it is only asked once the move is known not to be.
#[cold]
const fn check(
    Move { piece, throw, way }: Move,
    from: Token,
    rules: Rules,
) -> Result<(), MoveError> {
    let back = matches!(throw, Throw::BackDo);
    let long = matches!(way, Way::Long);
    let on_fork = matches!(from.place(), Place::At(station) if station.is_fork());
    Err(match from {
        Token::ABSENT => MoveError::NoSuchPiece(piece),
        Token::FINISHED => MoveError::Finished(piece),
        _ if let Err(is_off) = rules.allow(throw) => is_off,
        _ if matches!(throw, Throw::Nak) => MoveError::NakMovesNothing,
        Token::WAITING if back => MoveError::BackDoWhileWaiting(piece),
        _ if long && matches!(rules.shortcuts, Shortcuts::Forced) => MoveError::ShortcutsAreForced,
        _ if long && (back || !on_fork) => MoveError::NoLongWay(piece),
        _ => return Ok(()),
    })
}
