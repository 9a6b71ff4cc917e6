//! The first cover of each set of cells, searched for once.
//!
//! A farm of any size asks about only a few hundred sets. They are searched for on demand, so a
//! small farm does not pay for a table.

use alloc::boxed::Box;

use arrayvec::ArrayVec;

use super::cells::{CellSet, FieldCell};
use crate::cover::{Cover, Coverable, Stop};
use crate::hash::HashMap;
use crate::{Pieces, Shape};

/// The sprinklers that lie wholly inside a field, each by its first cell, in reading order.
pub(crate) type FieldCover = ArrayVec<(FieldCell, Shape), 8>;

/// Every set of cells that has been asked about, with its cover if it has one.
#[derive(Clone, Debug)]
pub(crate) struct CoverCache {
    known: HashMap<CellSet, Option<FieldCover>>,
    /// A direct-mapped cache of sets that have a cover. Most questions end here, with one
    /// comparison. It starts full of the empty set, which has one.
    recent: Box<[CellSet; 1 << SLOT_BITS]>,
}

const SLOT_BITS: u32 = 10;

impl Default for CoverCache {
    fn default() -> Self {
        Self { known: HashMap::default(), recent: Box::new([CellSet::EMPTY; _]) }
    }
}

impl CoverCache {
    #[inline]
    pub(crate) fn can_cover(&mut self, cells: CellSet) -> bool {
        let slot = (cells.0.wrapping_mul(0x9E37_79B1) >> (u32::BITS - SLOT_BITS)) as usize;
        self.recent[slot] == cells || self.look_up(cells, slot)
    }

    /// The cover of a set that [`Self::can_cover`] has accepted.
    pub(crate) fn of(&self, cells: CellSet) -> Option<&FieldCover> {
        self.known.get(&cells)?.as_ref()
    }

    #[cold]
    fn look_up(&mut self, cells: CellSet, slot: usize) -> bool {
        let found = self.known.entry(cells).or_insert_with(|| search(cells)).is_some();
        if found {
            self.recent[slot] = cells;
        }
        found
    }
}

fn search(cells: CellSet) -> Option<FieldCover> {
    let field = PartlyCovered { free: cells, pieces: FieldCover::new() };
    let mut search = Cover::new(field, Pieces::All);
    let mut unlimited = u64::MAX;
    (search.run(&mut unlimited) == Stop::Covered).then_some(search.grid.pieces)
}

struct PartlyCovered {
    free: CellSet,
    pieces: FieldCover,
}

impl Coverable for PartlyCovered {
    fn first_uncovered(&self, _from: usize) -> Option<usize> {
        self.free.iter().next().map(FieldCell::index)
    }

    fn place(&mut self, at: usize, shape: Shape) -> bool {
        let first = FieldCell(at as u8);
        let piece = CellSet::tromino(first, shape);
        // A pocket in the bottom row would otherwise be found last, under every cover of the rest.
        let fits = self.free.contains(piece) && !(self.free - piece).has_pocket();
        if fits {
            self.free = self.free - piece;
            self.pieces.push((first, shape));
        }
        fits
    }

    fn take_back(&mut self) -> Option<(usize, Shape)> {
        let (first, shape) = self.pieces.pop()?;
        self.free = self.free | CellSet::tromino(first, shape);
        Some((first.index(), shape))
    }
}
