//! A position in two bytes a cell. Positions are compared whole, as a match of hashes is no proof.

use alloc::vec::Vec;

use super::options::Pair;
use crate::{Block, Board, Heading, Symbol, Tile};

/// Replaces `bytes` with each row's symbols followed by its headings, and then the barred pairs. Those
/// belong to the position, since a search with some pairs barred proves nothing about one with others.
pub(super) fn pack(board: &Board, barred: &[Pair], bytes: &mut Vec<u8>) {
    bytes.clear();
    for row in 1..=board.size().rows() {
        let headings = board.grid.headings.row(row).map(heading_code);
        for line in [board.grid.symbols.row(row), &headings] {
            // A copy of fixed length is a single instruction.
            let end = bytes.len() + board.size().cols();
            bytes.extend_from_slice(&line[1..]);
            bytes.truncate(end);
        }
    }
    bytes.extend(barred.iter().flatten().flat_map(|spot| (spot.index() as u16).to_le_bytes()));
}

/// The board of a position that has come to rest, in a game that began at `start`.
pub(super) fn unpack(start: &Board, bytes: &[u8]) -> Board {
    let cols = start.size().cols();
    let mut board = Board::from_tiles(start.size(), |cell| {
        let at = 2 * cols * cell.row as usize + cell.col as usize;
        match (Symbol::from_code(bytes[at]), Heading::ALL.get(usize::from(bytes[at + cols]))) {
            (Some(symbol), Some(&heading)) => Tile::Block(Block { symbol, heading }),
            (None, Some(_)) => Tile::Wall,
            (_, None) => Tile::Empty,
        }
    });
    board.traffic = start.traffic;
    board.at_rest = true;
    board
}

fn heading_code(heading: Option<Heading>) -> u8 {
    heading.map_or(u8::MAX, |heading| heading as u8)
}
