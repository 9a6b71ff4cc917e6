//! Moves back to text.

use yut_core::{Replay, Throw, Way};

/// The text of `replay`. Under the contest's rules, and with 1 to [`MAX_MOVES`](crate::MAX_MOVES)
/// moves, it is judge input. A back-do is written by name and a declined shortcut as `long`, for
/// [`replay_with`](crate::replay_with).
///
/// The order of the sticks changes from line to line, so that generated inputs hold all sixteen.
///
/// ```
/// let replay = yut_parse::replay_with("2\nA 도\nb 도", yut_core::Rules::STATEMENT)?;
/// assert_eq!(yut_parse::write(&replay), "2\nA FBBB\nb BFBB\n");
/// # Ok::<(), yut_parse::Error>(())
/// ```
pub fn write(replay: &Replay) -> String {
    let mut text = format!("{}\n", replay.moves().len());
    for (line, played) in replay.moves().iter().enumerate() {
        let spellings = spellings(played.throw);
        text.push(played.piece.letter());
        text.push(' ');
        text.push_str(spellings[line % spellings.len()]);
        text.push_str(if played.way == Way::Long { " long\n" } else { "\n" });
    }
    text
}

const fn spellings(throw: Throw) -> &'static [&'static str] {
    match throw {
        Throw::Do => &["FBBB", "BFBB", "BBFB", "BBBF"],
        Throw::Gae => &["FFBB", "FBFB", "FBBF", "BFFB", "BFBF", "BBFF"],
        Throw::Geol => &["FFFB", "FFBF", "FBFF", "BFFF"],
        Throw::Yut => &["FFFF"],
        Throw::Mo => &["BBBB"],
        Throw::BackDo => &["back-do"],
        Throw::Nak => &["nak"],
    }
}
