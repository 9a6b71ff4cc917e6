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

use super::field::{CellSet, FieldCell, SIDE, Side};
use crate::{Cell, Tromino};

/// The sprinkler that crosses one fence, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Crossing(pub(super) u8);

/// Five positions by three bends, two of which would leave the field.
const PER_SHARE: u32 = 3 * SIDE;

impl Crossing {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn exists(self) -> bool {
        self != Self::NONE
    }

    /// How far along the fence the hole is.
    pub(super) const fn position(self) -> u32 {
        (self.0 as u32 - 1) % PER_SHARE / 3
    }

    /// The cells that it takes from the field that has it on `side`.
    pub(super) fn stub(self, side: Side) -> CellSet {
        STUBS[side as usize][usize::from(self.0) % 32]
    }

    /// The whole sprinkler, given the top left cell of a field whose east or south it crosses.
    pub(super) fn tromino(self, side: Side, origin: Cell) -> Option<Tromino> {
        let beyond = match side {
            Side::East => Cell::new(origin.row, origin.col + SIDE),
            _ => Cell::new(origin.row + SIDE, origin.col),
        };
        let near = self.stub(side).spots().map(|spot| spot.cell(origin));
        let mut cells = near.chain(self.stub(side.opposite()).spots().map(|s| s.cell(beyond)));
        Tromino::from_cells([cells.next()?, cells.next()?, cells.next()?])
    }
}

/// A set of crossings of one fence, which iterates in the canonical order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates(u32);

impl Candidates {
    pub(super) const EMPTY: Self = Self(0);

    /// The crossings that take `share` cells, 0 to 2, from the field that has them on `side`,
    /// and miss the scarecrows `here` and `beyond` the fence.
    #[inline]
    pub(super) fn new(side: Side, share: u32, here: FieldCell, beyond: FieldCell) -> Self {
        let hits = |side: Side, scarecrow: FieldCell| COVERING[side as usize][scarecrow.index()];
        let taking = TAKING[side as usize][share as usize];
        Self(taking & !hits(side, here) & !hits(side.opposite(), beyond))
    }
}

impl Iterator for Candidates {
    type Item = Crossing;

    fn next(&mut self) -> Option<Crossing> {
        let next = (self.0 != 0).then(|| Crossing(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(next)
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

/// By side and crossing: the cells taken.
static STUBS: [[CellSet; 32]; 4] = TABLES.0;
/// By side and share: the crossings that take so many cells.
static TAKING: [[u32; 3]; 4] = TABLES.1;
/// By side and spot: the crossings that take that cell.
static COVERING: [[u32; 32]; 4] = TABLES.2;

type PerSide<T, const N: usize> = [[T; N]; 4];

const TABLES: (PerSide<CellSet, 32>, PerSide<u32, 3>, PerSide<u32, 32>) = {
    let mut stubs = [[CellSet::EMPTY; 32]; 4];
    let mut taking = [[1 << Crossing::NONE.0, 0, 0]; 4];
    let mut covering = [[0; 32]; 4];
    let mut entry = 0;
    while entry < 4 * 32 {
        let (side, number) = (entry / 32, entry % 32);
        let mut cells = stub(Side::ALL[side], Crossing(number as u8));
        stubs[side][number] = cells;
        if cells.len() > 0 {
            taking[side][cells.len() as usize] |= 1 << number;
        }
        while let Some(spot) = cells.first() {
            covering[side][spot.index()] |= 1 << number;
            cells.0 &= cells.0 - 1;
        }
        entry += 1;
    }
    (stubs, taking, covering)
};

/// The crossings on the four sides of a field, in the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Fences(pub(super) [Crossing; 4]);

impl Fences {
    /// The cells left to the field's own sprinklers, or `None` if the crossings and the
    /// scarecrow are in each other's way.
    pub(super) fn inside(self, scarecrow: FieldCell) -> Option<CellSet> {
        Side::ALL.into_iter().try_fold(CellSet::around(scarecrow), |free, side| {
            let stub = self[side].stub(side);
            free.contains(stub).then(|| free - stub)
        })
    }
}

impl core::ops::Index<Side> for Fences {
    type Output = Crossing;

    fn index(&self, side: Side) -> &Crossing {
        &self.0[side as usize]
    }
}

impl core::ops::IndexMut<Side> for Fences {
    fn index_mut(&mut self, side: Side) -> &mut Crossing {
        &mut self.0[side as usize]
    }
}
