//! A position in two bytes a cell. Positions are compared whole, as a match of hashes is no proof.

use alloc::vec::Vec;

use super::options::Pair;
use crate::{Block, Board, Heading, Size, Symbol};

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

/// The board of a position that has come to rest.
pub(super) fn unpack(size: Size, bytes: &[u8]) -> Board {
    let mut board = Board::from_fn(size, |cell| {
        let at = 2 * size.cols() * cell.row as usize + cell.col as usize;
        let heading = HEADINGS[usize::from(bytes[at + size.cols()])];
        Some(Block { symbol: Symbol::from_code(bytes[at])?, heading })
    });
    board.at_rest = true;
    board
}

const fn heading_code(heading: Option<Heading>) -> u8 {
    match heading {
        Some(heading) => heading.stride() as u8,
        None => 0,
    }
}

/// The heading for each code.
static HEADINGS: [Heading; 256] = {
    let mut headings = [Heading::Stay; 256];
    let mut index = 0;
    while index < Heading::ALL.len() {
        headings[heading_code(Some(Heading::ALL[index])) as usize] = Heading::ALL[index];
        index += 1;
    }
    headings
};
