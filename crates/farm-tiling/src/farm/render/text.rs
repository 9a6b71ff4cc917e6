//! Farms, layouts and plans as text.
//!
//! A band of fields is their glyphs side by side. Bands go out through one small buffer, which
//! stays in the cache.

use alloc::vec;
use core::fmt;

use crate::farm::field::{CellSet, Glyph, SIDE, STRIDE, Side};
use crate::farm::layout::Lettering;
use crate::{Farm, Hole, Layout, Plan};

/// About how many bytes are written at a time.
const CHUNK: usize = 32 * 1024;

/// The six lines of a row of fields.
struct Band<'a>([&'a mut [[u8; STRIDE]]; STRIDE]);

impl Band<'_> {
    #[inline]
    fn put(&mut self, col: usize, glyph: &Glyph) {
        for (line, characters) in self.0.iter_mut().zip(&glyph.0) {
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
    let rows = farm.rows as usize;
    let cols = farm.cols as usize;
    let line_len = STRIDE * cols;
    let band_len = STRIDE * line_len;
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
                band.put(col, &Glyph::dry(scarecrow));
            }
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lettering = Lettering::new(self);
        write_bands(f, self.farm(), |_, band| {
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

impl fmt::Debug for Farm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{} {}\n{self}\n", self.rows, self.cols)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl fmt::Debug for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl Plan<'_> {
    fn glyph(&self, field: usize) -> Glyph {
        let mut glyph = Glyph::dry(self.farm.scarecrows[field]);
        let origin = self.farm.origin(field);
        for cell in CellSet::ALL.iter() {
            if let Some(letter) = self.letter(self.place(cell.on_farm(origin))) {
                glyph.set(cell, letter as u8);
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
