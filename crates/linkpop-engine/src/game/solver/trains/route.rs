//! What trains add to the path search between two blocks.

use fearless_simd::{prelude::*, u32x16};

use crate::Heading;
use crate::grid::Grid;
use crate::grid::bits::between;
use crate::grid::spot::SIDE;
use crate::path::route::Reach;

impl Reach {
    /// Only the cells to either side of a block with this heading.
    #[inline]
    pub(super) fn sideways(self, heading: Heading) -> Self {
        match heading {
            Heading::Up | Heading::Down => Self { rows: 1 << self.spot.row(), ..self },
            Heading::Left | Heading::Right => Self { cols: 1 << self.spot.col(), ..self },
            Heading::Stay => self,
        }
    }
}

impl Grid {
    /// Whether there is a [`route`](Self::route). It tests all lines at once, and so has no branch to guess.
    #[inline(always)]
    pub(super) fn has_route<S: Simd>(&self, simd: S, a: Reach, b: Reach) -> bool {
        let rows = clear_lines(simd, &self.rows, a.spot.col(), b.spot.col());
        let cols = clear_lines(simd, &self.cols, a.spot.row(), b.spot.row());
        a.rows & b.rows & rows | a.cols & b.cols & cols != 0
    }
}

/// The lines that are clear between positions `a` and `b`.
#[inline(always)]
fn clear_lines<S: Simd>(simd: S, lines: &[u32; SIDE], a: usize, b: usize) -> u32 {
    let span = between(a, b);
    let mut clear = 0;
    for (half, lines) in lines.as_chunks().0.iter().enumerate() {
        let blocked = u32x16::load_array_ref(simd, lines) & span;
        clear |= (blocked.simd_eq(0).to_bitmask() as u32) << (16 * half);
    }
    clear & u32::from(a != b).wrapping_neg()
}
