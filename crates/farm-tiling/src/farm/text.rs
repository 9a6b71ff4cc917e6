//! Farms, layouts and plans as text.
//!
//! A field with its east and south fences is a block of 6 × 6 characters, and a band of fields
//! is those blocks side by side. Bands go out through one small buffer, which stays in the cache.

use alloc::vec;
use core::fmt;

use super::crossing::Fences;
use super::field::{CellSet, FieldCell, SIDE, STRIDE, Side};
use super::lettering::Lettering;
use super::{Farm, Hole, Layout, Plan};
use crate::Cell;
use crate::letter::Letter;

/// About how many bytes are written at a time.
const CHUNK: usize = 32 * 1024;

/// The look of one field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    lines: [[u8; STRIDE]; STRIDE],
    /// The letter that leaves through the south fence.
    pub(super) south: Option<Letter>,
}

impl Glyph {
    pub(super) fn unwatered(scarecrow: FieldCell) -> Self {
        let mut glyph = Self { lines: [*b".....|"; STRIDE], south: None };
        glyph.set(scarecrow, b'#');
        // This also wipes out a scarecrow that stands nowhere.
        glyph.lines[SIDE as usize] = *b"-----+";
        glyph
    }

    pub(super) fn set(&mut self, spot: FieldCell, character: u8) {
        self.lines.as_flattened_mut()[spot.index()] = character;
    }

    /// The character on `cell` of the farm, which must lie in this field.
    pub(super) fn letter(&self, cell: Cell) -> char {
        self.lines.as_flattened()[FieldCell::of(cell).index()].into()
    }

    pub(super) fn drilled(mut self, fences: Fences) -> Self {
        for side in [Side::East, Side::South].into_iter().filter(|&side| fences[side].exists()) {
            self.drill(side, fences[side].position());
        }
        self
    }

    /// Makes a hole in the fence to the east or south.
    fn drill(&mut self, side: Side, position: u32) {
        let (row, col) = if side == Side::East { (position, SIDE) } else { (SIDE, position) };
        self.lines[row as usize][col as usize] = b'_';
    }
}

/// The six lines of a row of fields.
struct Band<'a>([&'a mut [[u8; STRIDE]]; STRIDE]);

impl Band<'_> {
    #[inline]
    fn put(&mut self, col: usize, glyph: &Glyph) {
        for (line, characters) in self.0.iter_mut().zip(&glyph.lines) {
            line[col] = *characters;
        }
    }
}

/// Writes the grid of `farm`, calling `fill` for each row of fields in turn.
fn write_bands(
    f: &mut fmt::Formatter<'_>,
    farm: &Farm,
    mut fill: impl FnMut(usize, &mut Band<'_>),
) -> fmt::Result {
    let (rows, cols) = (farm.rows as usize, farm.cols as usize);
    let (line_len, band_len) = (STRIDE * cols, STRIDE * STRIDE * cols);
    let bands_per_chunk = CHUNK.div_ceil(band_len).min(rows);
    let mut buffer = vec![0; bands_per_chunk * band_len];
    for top in (0..rows).step_by(bands_per_chunk) {
        let mut len = 0;
        for (row, text) in (top..rows).zip(buffer.chunks_exact_mut(band_len)) {
            let mut lines = text.as_chunks_mut().0.chunks_exact_mut(cols);
            fill(row, &mut Band([(); STRIDE].map(|()| lines.next().unwrap_or_default())));
            // The farm has no fence round it: line ends take the place of the one to the east.
            text.chunks_exact_mut(line_len).for_each(|line| line[line_len - 1] = b'\n');
            len += if row + 1 < rows { band_len } else { band_len - line_len - 1 };
        }
        f.write_str(str::from_utf8(&buffer[..len]).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}

/// The grid of the judge's input, without the header or a line feed after the last row.
impl fmt::Display for Farm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.cols as usize;
        write_bands(f, self, |row, band| {
            for (col, &scarecrow) in self.scarecrows[row * cols..][..cols].iter().enumerate() {
                band.put(col, &Glyph::unwatered(scarecrow));
            }
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lettering = Lettering::new(self);
        write_bands(f, &self.farm, |_, band| {
            lettering.next_band(|col, glyph| band.put(col, glyph));
        })
    }
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.farm.cols as usize;
        write_bands(f, self.farm, |row, band| {
            (0..cols).for_each(|col| band.put(col, &self.glyph(row * cols + col)));
        })
    }
}

impl Plan<'_> {
    fn glyph(&self, field: usize) -> Glyph {
        let mut glyph = Glyph::unwatered(self.farm.scarecrows[field]);
        let origin = self.farm.origin(field);
        for spot in CellSet::ALL.spots() {
            if let Some(letter) = self.letter(self.place(spot.cell(origin))) {
                glyph.set(spot, letter as u8);
            }
        }
        for hole in self.holes_of(field) {
            match hole {
                Hole::RightOf(cell) => glyph.drill(Side::East, cell.row % SIDE),
                Hole::Below(cell) => glyph.drill(Side::South, cell.col % SIDE),
            }
        }
        glyph
    }
}
