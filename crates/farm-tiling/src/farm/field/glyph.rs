//! The text of one field with its east and south fences: a block of 6 × 6 characters, in which a
//! [`FieldCell`] is the place of its character.

use super::cells::{CellSet, FieldCell, SIDE, STRIDE};
use super::side::Side;
use crate::render::letters::{Taken, letter_piece};

/// What a cell shows until it has a letter.
pub(crate) const DRY: u8 = b'.';

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph(pub(crate) [[u8; STRIDE]; STRIDE]);

impl Glyph {
    pub(crate) fn dry(scarecrow: FieldCell) -> Self {
        let mut glyph = Self([*b".....|"; STRIDE]);
        glyph.set(scarecrow, b'#');
        // This also wipes out a scarecrow that stands nowhere.
        glyph.0[SIDE as usize] = *b"-----+";
        glyph
    }

    pub(crate) fn at(&self, cell: FieldCell) -> u8 {
        self.0.as_flattened()[cell.index()]
    }

    pub(crate) fn set(&mut self, cell: FieldCell, character: u8) {
        self.0.as_flattened_mut()[cell.index()] = character;
    }

    /// Makes a hole in the fence to the east or south.
    pub(crate) fn drill(&mut self, side: Side, position: u32) {
        let (row, col) = if side == Side::East { (position, SIDE) } else { (SIDE, position) };
        self.0[row as usize][col as usize] = b'_';
    }

    /// The letters next to `cells`.
    pub(crate) fn taken_around(&self, cells: CellSet) -> Taken {
        Taken::around(self.0.as_flattened(), STRIDE, cells.iter().map(FieldCell::index))
    }

    /// Letters a sprinkler that has no earlier neighbour outside this field.
    pub(crate) fn letter(&mut self, cells: CellSet) -> u8 {
        letter_piece(self.0.as_flattened_mut(), STRIDE, cells.iter().map(FieldCell::index))
    }
}
