//! The first cover of each set of cells, searched for once.
//!
//! A farm of any size asks about only a few hundred sets. They are searched for on demand, so a
//! small farm does not pay for a table.

use alloc::boxed::Box;

use super::field::{CellSet, FieldCell};
use crate::cover::{Cover, Grid, Stop};
use crate::hash::HashMap;
use crate::{Pieces, Shape};

/// The sprinklers that lie wholly inside a field, in the order of their first cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FieldCover {
    /// Each piece is its first spot times eight, plus its shape.
    pieces: [u8; 8],
    len: u8,
}

impl FieldCover {
    pub(super) fn pieces(self) -> impl Iterator<Item = (FieldCell, Shape)> {
        self.pieces.into_iter().take(self.len.into()).map(Self::unpack)
    }

    fn unpack(piece: u8) -> (FieldCell, Shape) {
        (FieldCell(piece / 8), Shape::ALL[usize::from(piece % 8)])
    }

    fn push(&mut self, first: FieldCell, shape: Shape) {
        self.pieces[usize::from(self.len)] = first.0 * 8 + shape as u8;
        self.len += 1;
    }

    fn pop(&mut self) -> Option<(FieldCell, Shape)> {
        self.len = self.len.checked_sub(1)?;
        Some(Self::unpack(self.pieces[usize::from(self.len)]))
    }
}

/// Every set of cells that has been asked about, with its cover if it has one.
#[derive(Clone, Debug)]
pub(super) struct Covers {
    known: HashMap<CellSet, Option<FieldCover>>,
    /// Sets that were lately found to have a cover, each in the slot that its hash picks. Most
    /// questions end here, with one comparison.
    recent: Box<[CellSet; 1 << SLOT_BITS]>,
}

const SLOT_BITS: u32 = 10;

impl Default for Covers {
    fn default() -> Self {
        Self { known: HashMap::default(), recent: Box::new([CellSet::EMPTY; _]) }
    }
}

impl Covers {
    #[inline]
    pub(super) fn can_cover(&mut self, cells: CellSet) -> bool {
        let slot = (cells.0.wrapping_mul(0x9E37_79B1) >> (u32::BITS - SLOT_BITS)) as usize;
        self.recent[slot] == cells || self.look_up(cells, slot)
    }

    /// The cover of a set that [`Self::can_cover`] has accepted.
    pub(super) fn of(&self, cells: CellSet) -> Option<FieldCover> {
        *self.known.get(&cells)?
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
    let field = PartlyCovered { free: cells, laid: FieldCover::default() };
    let (mut search, mut unlimited) = (Cover::new(field, Pieces::All), u64::MAX);
    (search.run(&mut unlimited) == Stop::Covered).then_some(search.grid.laid)
}

struct PartlyCovered {
    free: CellSet,
    laid: FieldCover,
}

impl Grid for PartlyCovered {
    fn first_uncovered(&self, _from: usize) -> Option<usize> {
        self.free.first().map(FieldCell::index)
    }

    fn place(&mut self, at: usize, shape: Shape) -> bool {
        let first = FieldCell(at as u8);
        let piece = CellSet::tromino(first, shape);
        // A pocket in the bottom row would otherwise be found last, under every cover of the rest.
        let fits = self.free.contains(piece) && !(self.free - piece).has_pocket();
        if fits {
            self.free = self.free - piece;
            self.laid.push(first, shape);
        }
        fits
    }

    fn take_back(&mut self) -> Option<(usize, Shape)> {
        let (first, shape) = self.laid.pop()?;
        self.free = self.free | CellSet::tromino(first, shape);
        Some((first.index(), shape))
    }
}
