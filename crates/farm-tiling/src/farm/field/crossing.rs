//! Sprinklers that cross a fence.
//!
//! A crossing has one cell on one side of its hole and two on the other, where it runs straight
//! on or bends along the fence. Its number lists those choices in the order in which the
//! canonical procedure tries them, so a set of candidates is a bit mask and the next one to try
//! is its lowest bit.
//!
//! ```text
//!          straight    to the next    to the previous
//!          . . # . .    . . # . .       . . # . .
//!          ----_----    ----_----       ----_----
//!          . . # . .    . . # # .       . # # . .
//!          . . # . .    . . . . .       . . . . .
//! ```

use super::cells::{CellSet, FieldCell, SIDE};
use super::side::Side;
use crate::bits::{SetBits, set_bits};
use crate::{Cell, Tromino};

/// The sprinkler that crosses one fence, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Crossing(pub(crate) u8);

/// Five positions by three bends, two of which would leave the field.
const PER_SHARE: u32 = 3 * SIDE;

impl Crossing {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn exists(self) -> bool {
        self != Self::NONE
    }

    /// How far along the fence the hole is.
    pub(crate) const fn position(self) -> u32 {
        (self.0 as u32 - 1) % PER_SHARE / 3
    }

    /// The cells that it takes from the field that has it on `side`.
    pub(crate) fn stub(self, side: Side) -> CellSet {
        TABLES[side as usize].stubs[usize::from(self.0) % 32]
    }

    /// The whole sprinkler, given the top left cell of a field whose east or south it crosses.
    pub(crate) fn tromino(self, side: Side, origin: Cell) -> Option<Tromino> {
        let beyond = match side {
            Side::East => Cell::new(origin.row, origin.col + SIDE),
            _ => Cell::new(origin.row + SIDE, origin.col),
        };
        let near = self.stub(side).iter().map(|cell| cell.on_farm(origin));
        let mut cells = near.chain(self.stub(side.opposite()).iter().map(|s| s.on_farm(beyond)));
        Tromino::from_cells([cells.next()?, cells.next()?, cells.next()?])
    }
}

/// A set of crossings of one fence, which iterates in the canonical order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidates(SetBits);

impl Candidates {
    /// The crossings that take `share` cells, 0 to 2, from the field that has them on `side`,
    /// and miss the scarecrows `here` and `beyond` the fence.
    #[inline]
    pub(crate) fn new(side: Side, share: u32, here: FieldCell, beyond: FieldCell) -> Self {
        let hits = |side: Side, cell: FieldCell| TABLES[side as usize].covering[cell.index()];
        let taking = TABLES[side as usize].taking[share as usize];
        Self(set_bits(taking & !hits(side, here) & !hits(side.opposite(), beyond)))
    }
}

impl Iterator for Candidates {
    type Item = Crossing;

    fn next(&mut self) -> Option<Crossing> {
        self.0.next().map(|number| Crossing(number as u8))
    }
}

/// The rule behind the tables below. Crossings 1 to 15 have one cell in the field that is
/// earlier in reading order, and 16 to 30 have two.
const fn stub(side: Side, crossing: Crossing) -> CellSet {
    let number = crossing.0 as u32;
    if number == 0 || number > 2 * PER_SHARE {
        return CellSet::EMPTY;
    }
    let position = crossing.position();
    let tail = match (number - 1) % 3 {
        0 => side.cell(position, 1),
        1 if position + 1 < SIDE => side.cell(position + 1, 0),
        2 if position > 0 => side.cell(position - 1, 0),
        _ => return CellSet::EMPTY,
    };
    let has_tail = (number <= PER_SHARE) == side.faces_back();
    CellSet(1 << side.cell(position, 0).0 | (has_tail as u32) << tail.0)
}

/// The crossings of one side of a field. Sets of them are masks.
struct Table {
    /// By crossing: the cells taken.
    stubs: [CellSet; 32],
    /// By share: the crossings that take so many cells.
    taking: [u32; 3],
    /// By cell: the crossings that take it.
    covering: [u32; 32],
}

static TABLES: [Table; 4] =
    [table(Side::North), table(Side::West), table(Side::East), table(Side::South)];

const fn table(side: Side) -> Table {
    let taking = [1 << Crossing::NONE.0, 0, 0];
    let mut table = Table { stubs: [CellSet::EMPTY; 32], taking, covering: [0; 32] };
    let mut number = 0;
    while number < 32 {
        let cells = stub(side, Crossing(number as u8));
        table.stubs[number] = cells;
        if cells.len() > 0 {
            table.taking[cells.len() as usize] |= 1 << number;
        }
        let mut cell = 0;
        while cell < 32 {
            table.covering[cell] |= (cells.0 >> cell & 1) << number;
            cell += 1;
        }
        number += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fence_has_five_straight_crossings_and_eight_bent_for_each_share() {
        for side in Side::ALL {
            let all = |share| Candidates::new(side, share, FieldCell::NOWHERE, FieldCell::NOWHERE);
            assert_eq!([0, 1, 2].map(|share| all(share).count()), [1, 13, 13]);
        }
    }
}
