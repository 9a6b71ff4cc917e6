//! Parity arguments: blocks go in pairs, so an odd number of a symbol cannot be cleared.
//!
//! Walls can make that true of one part of the board. Take the blocks away. Each could at most travel along
//! its heading until something stops it, and two could at most pop where the walls alone let a line through.
//! Join the cells that are related in either way, and no pair ever spans two of the connected components.
//!
//! ```text
//!   # # # # #
//!   # A # A .      each A is alone in its component
//!   # # # # #
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Work;
use crate::grid::spot::{AREA, Spot};
use crate::{Board, Heading, Tile};

pub(super) fn has_odd_symbol(board: &Board) -> bool {
    board.grid.spots().fold(0, |odd, spot| odd ^ symbol_bit(board, spot)) != 0
}

/// Whether walls shut in an odd number of some symbol. A block may have any of `headings`, or if there
/// are none, its own.
pub(in crate::game) fn has_odd_component(
    board: &Board,
    headings: &[Heading],
    work: &mut Work,
) -> bool {
    if board.grid.walls.iter().all(|&walls| walls == 0) {
        return false;
    }
    let components = components(board, headings, work);
    let mut odd_symbols = vec![0; AREA];
    for spot in board.grid.spots() {
        odd_symbols[usize::from(components.of(spot))] ^= symbol_bit(board, spot);
    }
    odd_symbols.iter().any(|&odd| odd != 0)
}

fn symbol_bit(board: &Board, spot: Spot) -> u64 {
    1 << board.grid.symbols[spot]
}

fn components(board: &Board, headings: &[Heading], work: &mut Work) -> Components {
    let walls = Board::from_tiles(board.size(), |cell| match board.tile(cell) {
        Tile::Wall => Tile::Wall,
        _ => Tile::Empty,
    });
    let middle = board.traffic.middle();
    let mut components = Components(core::array::from_fn(|index| index as u16));
    let mut is_visited = [false; AREA];
    for (cell, block) in board.blocks() {
        let start = Spot::of(cell);
        is_visited[start.index()] = true;
        let own = [block.heading];
        for &heading in if headings.is_empty() { &own } else { headings } {
            let mut spot = start;
            while heading != Heading::Stay && walls.grid.can_step(spot, heading, middle) {
                spot = spot.ahead(heading);
                components.join(start, spot);
                is_visited[spot.index()] = true;
            }
        }
    }
    let mut spots = Vec::from_iter(board.size().cells().map(Spot::of));
    spots.retain(|spot| is_visited[spot.index()]);
    *work += Work::PAIR * (spots.len().pow(2) / 2) + Work::POP * spots.len();
    for (index, &a) in spots.iter().enumerate() {
        let reach = walls.grid.reach(a);
        for &b in &spots[index + 1..] {
            if components.of(a) != components.of(b) {
                *work += Work::ROUTE;
                if walls.grid.route(reach, walls.grid.reach(b)).is_some() {
                    components.join(a, b);
                }
            }
        }
    }
    components
}

/// Disjoint sets with quick find: for each spot, the number of its component.
struct Components([u16; AREA]);

impl Components {
    fn of(&self, spot: Spot) -> u16 {
        self.0[spot.index()]
    }

    fn join(&mut self, a: Spot, b: Spot) {
        let (kept, merged) = (self.of(a), self.of(b));
        if kept != merged {
            for number in &mut self.0 {
                *number = if *number == merged { kept } else { *number };
            }
        }
    }
}
