//! `serde` for the types that are saved as something plainer, and checked on the way in.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use serde::de::Error;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Block, Board, Cell, Heading, Link, Size, Symbol, Tile};

/// Implements both traits from a proxy, a function that writes it and one that checks it.
macro_rules! saved_as {
    ($($value:ty => $proxy:ty: $save:expr, $open:expr;)*) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let save: fn(&Self, S) -> Result<S::Ok, S::Error> = $save;
                save(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let open: fn($proxy) -> Result<Self, _> = $open;
                open(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    )*};
}

saved_as! {
    Symbol => char: |symbol, out| out.serialize_char(symbol.to_char()), parse_char;
    Heading => char: |heading, out| out.serialize_char(heading.to_char()), parse_char;
    Block => String: |block, out| out.collect_str(block), |word| word.parse();
    Tile => String: |tile, out| out.collect_str(tile), |word| word.parse();
    Size => (usize, usize): save_size, |(rows, cols)| Size::new(rows, cols);
    Link => Vec<Cell>: |link, out| Vec::from_iter(link.path()).serialize(out), open_link;
    Board => Vec<String>: save_board, |lines| Board::from_lines(&lines);
}

fn parse_char<T: FromStr>(character: char) -> Result<T, T::Err> {
    String::from(character).parse()
}

fn save_size<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    (size.rows(), size.cols()).serialize(serializer)
}

fn open_link(path: Vec<Cell>) -> Result<Link, &'static str> {
    Link::along(&path).ok_or("expected a path of one to three segments, first end first")
}

/// The lines of `{:#}`. A trace saves a board for every pop, so the rows go out without a copy.
fn save_board<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    let rows = board.size().rows();
    let mode = board.inward_mode();
    let mut lines = serializer.serialize_seq(Some(rows + usize::from(mode.is_some())))?;
    (1..=rows).try_for_each(|row| lines.serialize_element(board.tile_row(row).tiles()))?;
    mode.iter().try_for_each(|mode| lines.serialize_element(mode.name()))?;
    lines.end()
}
