//! Boards back to text.

use std::fmt::Write;

use linkpop_engine::{Board, Symbol};

/// The line that closes a judge's input.
pub const END: &str = "0 0\n";

/// A symbol past `Z`, which the judge's format cannot hold. [`write_case`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected the judge's symbols, A to Z, found {0}")]
pub struct NotALetter(pub Symbol);

/// [`write_position`] for the judge, which has only the symbols `A` to `Z`.
///
/// ```
/// assert_eq!(linkpop_parse::write_case(&"AS BD".parse()?)?, "1 2\nAS BD\n");
/// assert!(linkpop_parse::write_case(&"AS aD".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails if the board uses a symbol past `Z`.
pub fn write_case(board: &Board) -> Result<String, NotALetter> {
    let mut symbols = board.blocks().map(|(_, block)| block.symbol);
    match symbols.find(|symbol| !symbol.to_char().is_ascii_uppercase()) {
        Some(symbol) => Err(NotALetter(symbol)),
        None => Ok(write_position(board)),
    }
}

/// The text that [`position`](crate::position) reads back: the header and the rows. The header
/// names the board's mode only if the headings do not say it all.
///
/// ```
/// let board: linkpop_engine::Board = "aS .. ## 7S".parse()?;
/// assert_eq!(linkpop_parse::write_position(&board), "1 4\naS .. ## 7S\n");
///
/// let inward = board.with_mode("inward-horizontal".parse()?);
/// assert_eq!(linkpop_parse::write_position(&inward), "1 4 inward-horizontal\naR .. ## 7L\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_position(board: &Board) -> String {
    let size = format!("{} {}", board.size().rows(), board.size().cols());
    let mode = board.mode().filter(|mode| mode.is_inward());
    let mut text = mode.map_or_else(|| format!("{size}\n"), |mode| format!("{size} {mode}\n"));
    text.extend(format!("{board:#}").lines().take(board.size().rows()).flat_map(|row| [row, "\n"]));
    text
}

/// Appends the judge's output for case `number`, whose final board is `board`.
///
/// ```
/// let mut output = String::new();
/// linkpop_parse::write_answer(&mut output, 1, &".. BD".parse()?);
/// assert_eq!(output, "Case 1\n.B\n");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
pub fn write_answer(output: &mut String, number: usize, board: &Board) {
    // Writing to a `String` cannot fail.
    let _ = write!(output, "Case {number}\n{board}\n");
}
