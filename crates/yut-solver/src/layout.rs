//! The square of leads, with a row for each mover and a column for each opponent.
//!
//! It is stored as panels of 32 columns. A row of a panel is a *line*, which is worked on as one
//! vector, and 32 lines make a square *tile*, which can be transposed.
//!
//! ```text
//!             opponents 0..32   opponents 32..64
//!   mover 0   [ line 0     ]    [ line n     ]
//!   mover 1   [ line 1     ]    [ line n + 1 ]   …
//!     …
//! ```

use crate::lead::Lead;
use crate::side::numbering::Numbering;

/// Changing this layout or the numbering of sides takes a new version.
pub(crate) const FORMAT_VERSION: u32 = 1;
pub(crate) const HEADER_BYTES: usize = 64;
pub(crate) const LANES: usize = 32;

pub(crate) type Line = [Lead; LANES];

/// A position, as the numbers of the side that is about to throw and of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub(crate) mover: usize,
    pub(crate) opponent: usize,
}

/// The square's size, and where each line is in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Rows, and also columns: the number of sides, rounded up to whole tiles.
    pub(crate) width: usize,
}

impl Layout {
    pub(crate) fn new(pieces: usize) -> Self {
        Self { width: Numbering::count(pieces).next_multiple_of(LANES) }
    }

    pub(crate) fn lines(self) -> usize {
        self.width / LANES * self.width
    }

    pub(crate) fn bytes(self) -> u64 {
        self.lines() as u64 * size_of::<Line>() as u64
    }

    /// Where a cell is in a file.
    pub(crate) fn offset(self, Cell { mover, opponent }: Cell) -> u64 {
        let line = self.line(opponent / LANES, mover) as u64;
        let index = line * LANES as u64 + (opponent % LANES) as u64;
        HEADER_BYTES as u64 + index * size_of::<Lead>() as u64
    }

    #[inline(always)]
    pub(crate) fn line(self, panel: usize, mover: usize) -> usize {
        panel * self.width + mover
    }
}
