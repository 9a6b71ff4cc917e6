//! The path between two given blocks.
//!
//! Every link is a *bridge* along one row or column, with a leg to it from each block. A leg may have
//! no length, which covers links of one and two segments. So the bridges are the lines that both
//! blocks reach, less those that are blocked between the legs: a few operations on bit masks.
//!
//! ```text
//!   A──┐. #      A reaches columns 0–4 and B reaches 2–5;
//!   # .│# .      of 2, 3 and 4, only column 3 is clear between their rows
//!   # #└──B
//! ```

use crate::Link;
use crate::grid::bits::{after, before, between, highest, lowest, ones, run};
use crate::grid::spot::{SIDE, Spot};
use crate::grid::{EMPTY, Grid};

/// A block with the cells that it can reach in a straight line, its own included.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    pub(crate) spot: Spot,
    /// Columns, along its row.
    pub(crate) cols: u32,
    /// Rows, along its column.
    pub(crate) rows: u32,
}

impl Grid {
    #[inline]
    pub(crate) fn reach(&self, spot: Spot) -> Reach {
        let (row, col) = (spot.row(), spot.col());
        Reach { spot, cols: run(self.rows[row], col), rows: run(self.cols[col], row) }
    }

    /// The best line between two blocks, of which `a` is the first. Their symbols are not compared.
    #[inline]
    pub(crate) fn route(&self, a: Reach, b: Reach) -> Option<Link> {
        let (from, to) = (a.spot, b.spot);
        let rows = bridges(a.rows & b.rows, &self.rows, from.col(), to.col());
        let cols = bridges(a.cols & b.cols, &self.cols, from.row(), to.row());
        (rows | cols != 0).then(|| shortest(from, to, rows, cols))
    }

    /// Whether no block or wall lies on the link between its ends.
    #[inline(always)]
    pub(crate) fn is_clear(&self, link: Link) -> bool {
        let [from, to] = link.spots();
        let [first, second] = link.bends();
        let is_open = |a: Spot, b: Spot| {
            self.rows[a.row()] & between(a.col(), b.col())
                | self.cols[a.col()] & between(a.row(), b.row())
                == 0
        };
        let is_leg = |end, bend| bend == end || self.symbols[bend] == EMPTY && is_open(end, bend);
        is_open(first, second) && is_leg(from, first) && is_leg(to, second)
    }
}

/// Those of the `reached` lines that are clear between positions `a` and `b`.
#[inline]
fn bridges(reached: u32, lines: &[u32; SIDE], a: usize, b: usize) -> u32 {
    if a == b {
        return 0;
    }
    let span = between(a, b);
    ones(reached).fold(0, |clear, line| clear | u32::from(lines[line] & span == 0) << line)
}

/// The link over the best of the bridges along `rows` and `cols`, of which there is at least one.
fn shortest(from: Spot, to: Spot, rows: u32, cols: u32) -> Link {
    let with_corner = |corner| {
        if corner == to { Link::straight(from, to) } else { Link::bent(from, corner, to) }
    };
    if rows >> from.row() & 1 == 1 {
        return with_corner(Spot::new(from.row(), to.col()));
    }
    if cols >> from.col() & 1 == 1 {
        return with_corner(Spot::new(to.row(), from.col()));
    }
    let (row_detour, row) = nearest(rows, from.row(), to.row());
    let (col_detour, col) = nearest(cols, from.col(), to.col());
    let bends = if row_detour <= col_detour {
        [from, to].map(|end| Spot::new(row, end.col()))
    } else {
        [from, to].map(|end| Spot::new(end.row(), col))
    };
    Link::new(from, bends, to)
}

/// How far the most central of `lines` lies outside positions `a` and `b`, and which line it is.
fn nearest(lines: u32, a: usize, b: usize) -> (usize, usize) {
    let middle = a.midpoint(b);
    let detour = |line: usize| line.abs_diff(line.clamp(a.min(b), a.max(b)));
    let (low, high) = (lines & !after(middle), lines & !before(middle));
    let candidates = [(low != 0).then(|| highest(low)), (high != 0).then(|| lowest(high))];
    candidates.into_iter().flatten().map(|line| (detour(line), line)).min().unwrap_or((SIDE, 0))
}
