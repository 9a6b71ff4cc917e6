use std::error::Error;
use std::fmt::{self, Write};

use linkpop_engine::{Board, Symbol};

/// The line that closes a judge's input.
pub const END: &str = "0 0\n";

/// A symbol past `Z`, which the judge's format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NotALetter(pub Symbol);

impl fmt::Display for NotALetter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected the judge's symbols, A to Z, found {}", self.0)
    }
}

impl Error for NotALetter {}

/// One case of a judge's input: the header and the rows, with `..` for an empty cell.
///
/// # Errors
///
/// Fails if the board uses a symbol past `Z`, which would be read back as another.
pub fn write_case(board: &Board) -> Result<String, NotALetter> {
    let mut symbols = board.blocks().map(|(_, block)| block.symbol);
    match symbols.find(|symbol| !symbol.to_char().is_ascii_uppercase()) {
        Some(symbol) => Err(NotALetter(symbol)),
        None => Ok(format!("{} {}\n{board:#}\n", board.size().rows(), board.size().cols())),
    }
}

/// Appends the judge's output for case `number`, whose final board is `board`.
pub fn write_answer(output: &mut String, number: usize, board: &Board) {
    // Writing to a `String` cannot fail.
    let _ = write!(output, "Case {number}\n{board}\n");
}
