//! How many spare cells cross each fence, modulo 3.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::Farm;
use crate::farm::field::{FieldCell, Side};

/// The flows that go east and south through the fences of a farm.
///
/// A fence belongs to the *post* at its top or left end, and posts are numbered in reading
/// order. Rows of posts are padded to an odd length, so even and odd numbers alternate like the
/// squares of a chessboard. The two colours are stored apart, for the sake of [`super::anneal`].
pub(super) struct Flow {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) stride: usize,
    pub(super) colours: [Posts; 2],
}

/// The fences of the posts of one colour.
#[derive(Clone)]
pub(super) struct Posts {
    /// Through the fence that runs down from each post.
    pub(super) eastward: Vec<u8>,
    /// Through the fence that runs right from each post.
    pub(super) southward: Vec<u8>,
}

/// Spare cells that are waiting in a field.
#[derive(Clone, Copy)]
struct Spare {
    row: usize,
    col: usize,
    cells: u8,
}

impl Flow {
    /// A first flow, in which spare cells meet in ever larger blocks of fields. It keeps paths
    /// short however thinly the bare fields are spread.
    pub(super) fn gathered(farm: &Farm) -> Self {
        let rows = farm.rows as usize;
        let cols = farm.cols as usize;
        let stride = (cols + 1) | 1;
        let still = vec![0; ((rows + 1) * stride).div_ceil(2)];
        let posts = Posts { eastward: still.clone(), southward: still };
        let mut flow = Self { rows, cols, stride, colours: [posts.clone(), posts] };
        flow.gather(farm, 0..rows, 0..cols);
        flow
    }

    /// How many cells the crossing on `side` takes from `field`.
    pub(super) fn share(&self, field: usize, side: Side) -> u32 {
        let post = field / self.cols * self.stride + field % self.cols;
        let eastward = |post: usize| self.colours[post % 2].eastward[post / 2];
        let southward = |post: usize| self.colours[post % 2].southward[post / 2];
        u32::from(match side {
            Side::North => (3 - southward(post)) % 3,
            Side::West => (3 - eastward(post)) % 3,
            Side::East => eastward(post + 1),
            Side::South => southward(post + self.stride),
        })
    }

    /// Brings the spare cells of a block together in one of its fields.
    fn gather(&mut self, farm: &Farm, rows: Range<usize>, cols: Range<usize>) -> Spare {
        if rows.len() == 1 && cols.len() == 1 {
            let bare = farm.scarecrows[rows.start * self.cols + cols.start] == FieldCell::NOWHERE;
            return Spare { row: rows.start, col: cols.start, cells: bare.into() };
        }
        let halves = |Range { start, end }: Range<usize>| {
            [start..start.midpoint(end), start.midpoint(end)..end]
        };
        let [from, to] = match rows.len() > cols.len() {
            true => halves(rows).map(|half| self.gather(farm, half, cols.clone())),
            false => halves(cols).map(|half| self.gather(farm, rows.clone(), half)),
        };
        if to.cells == 0 {
            return from;
        }
        self.carry(from, to);
        Spare { cells: (from.cells + to.cells) % 3, ..to }
    }

    /// Moves the cells of `from` along its row, and then along the column of `to`.
    fn carry(&mut self, from: Spare, to: Spare) {
        let amount = |forwards| if forwards { from.cells } else { 3 - from.cells };
        for col in from.col.min(to.col)..from.col.max(to.col) {
            let post = from.row * self.stride + col + 1;
            let flow = &mut self.colours[post % 2].eastward[post / 2];
            *flow = (*flow + amount(from.col < to.col)) % 3;
        }
        for row in from.row.min(to.row)..from.row.max(to.row) {
            let post = (row + 1) * self.stride + to.col;
            let flow = &mut self.colours[post % 2].southward[post / 2];
            *flow = (*flow + amount(from.row < to.row)) % 3;
        }
    }
}
