//! Pieces as lines of letters, with `#` on blocked cells and `.` on uncovered ones.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::iter::zip;

use crate::Cell;
use crate::region::frame::Frame;
use crate::region::{Covering, Region, Tiling};
use crate::render::letters::letter_piece;

pub(super) const BLOCKED: u8 = b'#';
pub(super) const UNCOVERED: u8 = b'.';

/// One character for each cell of a frame, and a line feed after each row.
pub(super) struct Sheet {
    pub(super) frame: Frame,
    text: Vec<u8>,
}

impl Sheet {
    fn blocked(frame: Frame) -> Self {
        let mut line = vec![BLOCKED; frame.cols as usize];
        line.push(b'\n');
        Self { frame, text: line.repeat(frame.rows as usize) }
    }

    fn bare(region: &Region) -> Self {
        let mut sheet = Self::blocked(region.frame);
        let stride = sheet.stride();
        let rows = region.open.chunks(region.cols().max(1) as usize);
        for (line, row) in zip(sheet.text.chunks_mut(stride), rows) {
            for (character, &open) in zip(line, row) {
                *character = if open { UNCOVERED } else { BLOCKED };
            }
        }
        sheet
    }

    pub(super) fn lettered(tiling: &Tiling, uncovered: &[Cell]) -> Self {
        let mut sheet = Self::blocked(tiling.frame);
        let stride = sheet.stride();
        for &cell in uncovered {
            let place = sheet.place(cell);
            sheet.text[place] = UNCOVERED;
        }
        for piece in tiling.trominoes() {
            let places = piece.cells().map(|cell| sheet.place(cell));
            letter_piece(&mut sheet.text, stride, places.into_iter());
        }
        sheet
    }

    #[cfg(feature = "svg")]
    pub(super) fn at(&self, cell: Cell) -> u8 {
        self.text[self.place(cell)]
    }

    fn place(&self, cell: Cell) -> usize {
        let origin = self.frame.origin;
        (cell.row - origin.row) as usize * self.stride() + (cell.col - origin.col) as usize
    }

    fn stride(&self) -> usize {
        self.frame.cols as usize + 1
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(self.text.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::bare(self).fmt(f)
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::lettered(self, &[]).fmt(f)
    }
}

impl fmt::Display for Covering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::lettered(self.tiling(), self.uncovered()).fmt(f)
    }
}

impl fmt::Debug for Covering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiling().frame.debug(self, f)?;
        writeln!(f, "lower bound: {}", self.lower_bound())
    }
}
