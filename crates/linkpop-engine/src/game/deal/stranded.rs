//! A proof that walls keep a shape from being cleared, whatever its symbols.
//!
//! Take the blocks away. Each could at most travel along its heading until something stops it, and two
//! could at most pop where the walls alone let a line through. Join the cells that are related in
//! either way, and no pair ever spans two groups. So a group with an odd number of blocks keeps one.
//!
//! ```text
//!   # # # # #
//!   # A # B .      A and B are alone in their groups
//!   # # # # #
//! ```

use alloc::vec::Vec;

use crate::grid::spot::{AREA, Spot};
use crate::{Board, Heading, Tile};

/// `true` is a proof, and `false` says nothing. A block may have any of `headings`, or if there are
/// none, its own.
pub(super) fn strands_a_block(shape: &Board, headings: &[Heading]) -> bool {
    let walls = Board::from_tiles(shape.size(), |cell| match shape.tile(cell) {
        Tile::Wall => Tile::Wall,
        _ => Tile::Empty,
    });
    let middle = shape.traffic.middle();
    let mut groups = Groups(core::array::from_fn(|index| index));
    let mut spots = Vec::new();
    for (cell, block) in shape.blocks() {
        let start = Spot::of(cell);
        spots.push(start);
        let own = [block.heading];
        for &heading in if headings.is_empty() { &own } else { headings } {
            let mut spot = start;
            while heading != Heading::Stay && walls.grid.can_step(spot, heading, middle) {
                spot = spot.ahead(heading);
                groups.join(start, spot);
                spots.push(spot);
            }
        }
    }
    spots.sort_unstable();
    spots.dedup();
    for (index, &a) in spots.iter().enumerate() {
        let reach = walls.grid.reach(a);
        for &b in &spots[index + 1..] {
            if !groups.are_joined(a, b) && walls.grid.route(reach, walls.grid.reach(b)).is_some() {
                groups.join(a, b);
            }
        }
    }
    let mut is_odd = [false; AREA];
    shape.grid.spots().for_each(|spot| is_odd[groups.0[spot.index()]] ^= true);
    is_odd.contains(&true)
}

/// For each spot, the number of its group.
struct Groups([usize; AREA]);

impl Groups {
    fn are_joined(&self, a: Spot, b: Spot) -> bool {
        self.0[a.index()] == self.0[b.index()]
    }

    fn join(&mut self, a: Spot, b: Spot) {
        let [kept, merged] = [a, b].map(|spot| self.0[spot.index()]);
        if kept != merged {
            self.0.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
    }
}
