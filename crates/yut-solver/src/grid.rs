//! The square of edges, with a row for each mover and a column for each opponent.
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

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::edge::Edge;
use crate::sides::Sides;
use crate::{Error, Variant};

pub(crate) const LANES: usize = 32;
const WORDS: usize = size_of::<Line>() / size_of::<u64>();

pub(crate) type Line = [Edge; LANES];

/// The grid's size, and where each line is in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// Rows, and also columns: the number of sides, rounded up to whole tiles.
    pub(crate) width: usize,
}

impl Shape {
    pub(crate) fn of(variant: Variant) -> Self {
        Self { width: Sides::count(variant.pieces()).next_multiple_of(LANES) }
    }

    pub(crate) fn lines(self) -> usize {
        self.width / LANES * self.width
    }

    pub(crate) fn bytes(self) -> u64 {
        self.lines() as u64 * size_of::<Line>() as u64
    }

    #[inline(always)]
    pub(crate) fn line(self, panel: usize, mover: usize) -> usize {
        panel * self.width + mover
    }
}

/// A line that threads share. Within a step, no thread uses a lane that another changes, so the
/// atomics order nothing; they let threads borrow rows and columns at once, and cost a plain move.
#[derive(Debug, Default)]
#[repr(align(64))]
pub(crate) struct SharedLine([AtomicU64; WORDS]);

impl SharedLine {
    #[inline(always)]
    pub(crate) fn get(&self) -> Line {
        let mut words = [0; WORDS];
        words.iter_mut().zip(&self.0).for_each(|(word, cell)| *word = cell.load(Relaxed));
        bytemuck::cast(words)
    }

    #[inline(always)]
    pub(crate) fn set(&self, line: Line) {
        let words: [u64; WORDS] = bytemuck::cast(line);
        self.0.iter().zip(words).for_each(|(cell, word)| cell.store(word, Relaxed));
    }
}

#[derive(Debug)]
pub(crate) struct Grid {
    pub(crate) shape: Shape,
    pub(crate) lines: Vec<SharedLine>,
}

impl Grid {
    /// A grid of even chances.
    pub(crate) fn new(shape: Shape) -> Result<Self, Error> {
        let mut lines = Vec::new();
        lines.try_reserve_exact(shape.lines()).map_err(|_| Error::OutOfMemory(shape.bytes()))?;
        lines.par_extend((0..shape.lines()).into_par_iter().map(|_| SharedLine::default()));
        Ok(Self { shape, lines })
    }

    #[inline(always)]
    pub(crate) fn line(&self, panel: usize, mover: usize) -> &SharedLine {
        &self.lines[self.shape.line(panel, mover)]
    }

    /// The lines of the movers from `LANES * tile` on.
    #[inline(always)]
    pub(crate) fn tile(&self, panel: usize, tile: usize) -> &[SharedLine] {
        &self.lines[self.shape.line(panel, LANES * tile)..][..LANES]
    }
}
