//! Letters a layout, one band of fields at a time.
//!
//! Letters pass between fields only on crossings. So the look of a field, its *glyph*, follows
//! from its scarecrow, its crossings and the letters that come in on them. The same combinations
//! recur all over a farm, and each is lettered once.
//!
//! ```text
//!       ↓            A crossing from the north starts in the band above, which lettered it.
//!   ↔ field ↔        One to the west or east has earlier neighbours in both of its fields, so
//!       ↓            these are lettered first. The one to the south is the field's own.
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::Layout;
use crate::Cell;
use crate::farm::field::{CellSet, DRY, FieldCell, Glyph, Side};
use crate::hash::HashMap;

/// The letters of a field's crossings to the north, west and east, or [`DRY`] where not known.
type Incoming = [u8; 3];

#[derive(Clone, Copy)]
struct Lettered {
    glyph: Glyph,
    /// The letter that leaves through the south fence.
    south: u8,
}

pub(in crate::farm) struct Lettering<'a> {
    layout: &'a Layout,
    /// The first field of the next band.
    start: usize,
    /// For each column of the next band.
    incoming: Vec<Incoming>,
    /// By a field's crossings, then its scarecrow and incoming letters.
    known: HashMap<(u32, u32), Lettered>,
}

impl<'a> Lettering<'a> {
    pub(in crate::farm) fn new(layout: &'a Layout) -> Self {
        let incoming = vec![[DRY; 3]; layout.farm.cols as usize];
        Self { layout, start: 0, incoming, known: HashMap::default() }
    }

    /// Hands `take` the column and glyph of each field in the next row of fields.
    #[inline]
    pub(in crate::farm) fn next_band(&mut self, mut take: impl FnMut(usize, &Glyph)) {
        self.letter_sideways_crossings();
        let Self { layout, start, incoming, known } = self;
        let fields = layout.fences[*start..].iter().zip(&layout.farm.scarecrows[*start..]);
        for (col, (incoming, (fences, scarecrow))) in incoming.iter_mut().zip(fields).enumerate() {
            let [north, west, east] = *incoming;
            let crossings = u32::from_le_bytes(fences.0.map(|crossing| crossing.0));
            let key = (crossings, u32::from_le_bytes([scarecrow.0, north, west, east]));
            let lettered = match known.get(&key) {
                Some(lettered) => lettered,
                None => {
                    let whole = letter_field(layout, *start + col, *incoming, FieldCell::NOWHERE);
                    known.entry(key).or_insert(whole)
                }
            };
            *incoming = [lettered.south, DRY, DRY];
            take(col, &lettered.glyph);
        }
        *start += incoming.len();
    }

    fn letter_sideways_crossings(&mut self) {
        let band = &self.layout.fences[self.start..][..self.incoming.len()];
        let mut in_order = Vec::new();
        for (col, fences) in band.iter().enumerate().filter(|(_, f)| f[Side::East].exists()) {
            let tromino = fences[Side::East].tromino(Side::East, Cell::new(0, 0));
            in_order.extend(tromino.map(|piece| (piece.first().row, col, piece.first().col)));
        }
        in_order.sort_unstable();
        for (row, col, first_col) in in_order {
            let crossing = band[col][Side::East];
            let taken = |col: usize, side, end| {
                let so_far = letter_field(self.layout, self.start + col, self.incoming[col], end);
                so_far.glyph.taken_around(crossing.stub(side))
            };
            let left = taken(col, Side::East, FieldCell::new(row, first_col));
            let right = taken(col + 1, Side::West, FieldCell::new(row, 0));
            let letter = (left | right).earliest_free();
            self.incoming[col][Side::East as usize] = letter;
            self.incoming[col + 1][Side::West as usize] = letter;
        }
    }
}

/// Letters those sprinklers of `field` that start before `end`.
///
/// Incoming letters go down first, even those that are due later. That changes nothing: a later
/// neighbour never has the letter that a sprinkler would take.
fn letter_field(layout: &Layout, field: usize, incoming: Incoming, end: FieldCell) -> Lettered {
    let fences = layout.fences[field];
    let mut glyph = Glyph::dry(layout.farm.scarecrows[field]);
    for side in [Side::East, Side::South].into_iter().filter(|&side| fences[side].exists()) {
        glyph.drill(side, fences[side].position());
    }
    for (side, letter) in Side::ALL.into_iter().zip(incoming) {
        fences[side].stub(side).iter().for_each(|cell| glyph.set(cell, letter));
    }
    // The crossing to the south takes its turn among the sprinklers inside.
    let stub = fences[Side::South].stub(Side::South);
    let stub_start = stub.iter().next().unwrap_or(FieldCell::NOWHERE);
    let mut south = DRY;
    for &(first, shape) in layout.cover(field).iter().take_while(|&&(first, _)| first < end) {
        if south == DRY && stub_start < first {
            south = glyph.letter(stub);
        }
        glyph.letter(CellSet::tromino(first, shape));
    }
    if south == DRY && stub_start < end {
        south = glyph.letter(stub);
    }
    Lettered { glyph, south }
}
