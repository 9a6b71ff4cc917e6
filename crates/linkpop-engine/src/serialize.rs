//! The serialised forms of the types that have rules to keep. Reading one checks them.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Block, Board, Cell, Game, Heading, Link, Size, Symbol};

/// Writes a type as the plain `$form`, and reads it back through a check that may fail with a message.
macro_rules! serial_form {
    ($(#[$doc:meta])* $type:ty as $form:ty, $write:expr, $read:expr) => {
        $(#[$doc])*
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, Box<dyn core::error::Error>> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serial_form!(
    /// `[row, column]`.
    Cell as (i32, i32),
    |&cell| cell.into(),
    |pair| Ok(pair.into())
);
serial_form!(
    /// `[rows, columns]`.
    Size as (usize, usize),
    |size| (size.rows(), size.cols()),
    |(rows, cols)| Ok(Size::new(rows, cols)?)
);
serial_form!(
    /// Its character.
    Symbol as char,
    |symbol| symbol.to_char(),
    |glyph| Ok(Symbol::from_char(glyph).ok_or("expected an ASCII letter or digit")?)
);
serial_form!(
    /// Its initial.
    Heading as char,
    |heading| heading.to_char(),
    |initial| Ok(Heading::from_char(initial).ok_or("expected U, D, L, R or S")?)
);
serial_form!(
    /// Its two characters, as in `"AS"`.
    Block as String,
    Block::to_string,
    |text| Ok(text.parse()?)
);
serial_form!(
    /// A string for each row, as in `["AS ..", "BD AL"]`.
    Board as Vec<String>,
    |board| format!("{board:#}").lines().map(String::from).collect(),
    |rows| Ok(Board::from_lines(&Vec::from_iter(rows.iter().map(String::as_str)))?)
);
serial_form!(
    /// The cells of its [`path`](Link::path).
    Link as Vec<Cell>,
    |link| link.path().collect(),
    |path| Ok(Link::along(&path).ok_or("expected a path of one to three segments, first end first")?)
);
serial_form!(
    /// Its `start`, its `history` and the pops that are `undone`.
    Game as SavedGame,
    |game| SavedGame {
        start: game.start().clone(),
        history: game.history().into(),
        undone: game.undone().into(),
    },
    |saved| {
        let mut game = Game::new(saved.start);
        saved.history.iter().chain(&saved.undone).try_for_each(|&link| game.pop(link))?;
        for _ in saved.undone {
            game.undo();
        }
        Ok(game)
    }
);

#[derive(Serialize, Deserialize)]
struct SavedGame {
    start: Board,
    history: Vec<Link>,
    undone: Vec<Link>,
}
