//! `Debug` that can be read in a failed assertion: pictures, and actions as their text.

use core::fmt::{self, Debug, Display, Formatter};

use crate::{Game, Position, Replay};

impl Debug for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self:#}\n")
    }
}

impl Debug for Replay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("rules", &self.rules())
            .field("moves", &Texts(|| self.moves().iter()))
            .field("position", &self.position())
            .finish()
    }
}

impl Debug for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", &self.start())
            .field("history", &Texts(|| self.history()))
            .field("undone", &Texts(|| self.undone()))
            .field("now", &self.state())
            .finish()
    }
}

/// A list on one line, with each item as it displays.
struct Texts<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Display>> Debug for Texts<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (index, item) in self.0().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str("]")
    }
}
