//! Farms and layouts as text.
//!
//! A field with its east and south fences is a block of 6 × 6 characters, and a band of fields
//! is those blocks side by side. Bands go out through one small buffer, which stays in the cache.

use std::fmt;

use super::crossing::Fences;
use super::field::{SIDE, STRIDE, Side, Spot};
use super::lettering::Lettering;
use super::{Farm, Layout};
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
    pub(super) fn unwatered(scarecrow: Spot) -> Self {
        let mut glyph = Self { lines: [*b".....|"; STRIDE], south: None };
        glyph.set(scarecrow, b'#');
        // This also wipes out a scarecrow that stands nowhere.
        glyph.lines[SIDE as usize] = *b"-----+";
        glyph
    }

    pub(super) fn set(&mut self, spot: Spot, character: u8) {
        self.lines.as_flattened_mut()[spot.index()] = character;
    }

    /// The character on `cell` of the farm, which must lie in this field.
    pub(super) fn letter(&self, cell: Cell) -> char {
        self.lines.as_flattened()[Spot::of(cell).index()].into()
    }

    pub(super) fn drilled(mut self, fences: Fences) -> Self {
        if fences[Side::East].exists() {
            self.lines[fences[Side::East].position() as usize][SIDE as usize] = b'_';
        }
        if fences[Side::South].exists() {
            self.lines[SIDE as usize][fences[Side::South].position() as usize] = b'_';
        }
        self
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
