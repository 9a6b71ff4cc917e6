//! The cells of a table in memory, which the solver's threads all write.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Error;
use crate::layout::{LANES, Layout, Line};

const WORDS: usize = size_of::<Line>() / size_of::<u64>();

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
pub(crate) struct SharedCells {
    pub(crate) layout: Layout,
    pub(crate) lines: Vec<SharedLine>,
}

impl SharedCells {
    /// Even chances everywhere.
    pub(crate) fn new(layout: Layout) -> Result<Self, Error> {
        let mut lines = Vec::new();
        lines.try_reserve_exact(layout.lines()).map_err(|_| Error::OutOfMemory(layout.bytes()))?;
        lines.resize_with(layout.lines(), SharedLine::default);
        Ok(Self { layout, lines })
    }

    #[inline(always)]
    pub(crate) fn line(&self, panel: usize, mover: usize) -> &SharedLine {
        &self.lines[self.layout.line(panel, mover)]
    }

    /// The lines of the movers from `LANES * tile` on.
    #[inline(always)]
    pub(crate) fn tile(&self, panel: usize, tile: usize) -> &[SharedLine] {
        &self.lines[self.layout.line(panel, LANES * tile)..][..LANES]
    }
}
