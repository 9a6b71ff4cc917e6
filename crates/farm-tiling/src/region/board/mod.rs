//! A region as the algorithms see it: one flat array, and the pieces that fit on each cell.
//!
//! Two blocked cells follow each row, and two blocked rows lie above and below. So a piece's cells
//! are at fixed distances in the array, and nothing needs to look out for an edge.

pub(super) mod flood;
pub(super) mod parts;

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use crate::bits::set_bits;
use crate::region::frame::Frame;
use crate::region::{Pattern, Region, Tiling};
use crate::{Cell, Pieces, Shape, Tromino};

/// A cell's index in a [`Board`], and in every array that runs beside it.
pub(crate) type Spot = usize;

/// How far a piece reaches from any of its cells.
const REACH: usize = 2;

/// One of the 18 ways to cover a cell: a shape, and which of its three cells lies there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way(u8);

impl Way {
    pub(crate) const COUNT: usize = 3 * Shape::ALL.len();

    pub(crate) fn new(shape: Shape, nth_cell: usize) -> Self {
        Self(3 * shape as u8 + nth_cell as u8)
    }

    pub(crate) fn shape(self) -> Shape {
        Shape::ALL[usize::from(self.0 / 3)]
    }

    fn nth_cell(self) -> u8 {
        self.0 % 3
    }
}

/// How each spot is covered, if it is.
pub(crate) type Laid = Vec<Option<Way>>;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    frame: Frame,
    pub(crate) pieces: Pieces,
    stride: usize,
    pub(crate) open: Vec<bool>,
    /// For each spot, a bit for each [`Way`] that lies wholly in the region.
    fitting: Vec<u32>,
    /// For each [`Way`], from the covered spot to the piece's three spots.
    offsets: [[isize; 3]; Way::COUNT],
}

impl Board {
    pub(crate) fn new(region: &Region, pieces: Pieces) -> Self {
        let frame = region.frame;
        let cols = frame.cols as usize;
        let stride = cols + REACH;
        let margin = REACH * stride;
        let inner = frame.rows as usize * stride;
        let mut open = vec![false; margin + inner + margin];
        for (row, cells) in open[margin..].chunks_mut(stride).zip(region.open.chunks(cols.max(1))) {
            row[..cols].copy_from_slice(cells);
        }
        let offsets = array::from_fn(|way| {
            let steps = Shape::ALL[way / 3].steps(stride);
            steps.map(|step| step as isize - steps[way % 3] as isize)
        });
        let mut fitting = vec![0; open.len()];
        for &shape in pieces.shapes() {
            for Way(way) in (0..3).map(|nth| Way::new(shape, nth)) {
                let shifted = |offset| &open[margin.wrapping_add_signed(offset)..][..inner];
                let [a, b, c] = offsets[usize::from(way)].map(shifted);
                for (i, ways) in fitting[margin..][..inner].iter_mut().enumerate() {
                    *ways |= u32::from(a[i] & b[i] & c[i]) << way;
                }
            }
        }
        Self { frame, pieces, stride, open, fitting, offsets }
    }

    /// An array that runs beside the board.
    pub(crate) fn array<T: Clone + Default>(&self) -> Vec<T> {
        vec![T::default(); self.open.len()]
    }

    /// The spots to cover, in reading order.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        (REACH * self.stride..self.open.len() - REACH * self.stride).filter(|&spot| self.open[spot])
    }

    /// The rows and columns of the region's rectangle.
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.frame.rows, self.frame.cols)
    }

    /// The spot `row` rows and `col` columns from the region's origin.
    pub(crate) fn spot(&self, row: u32, col: u32) -> Spot {
        (row as usize + REACH) * self.stride + col as usize
    }

    /// Where `spot` is, counted from the region's origin.
    pub(crate) fn row_and_col(&self, spot: Spot) -> (u32, u32) {
        let stride = self.stride as u32;
        (spot as u32 / stride - REACH as u32, spot as u32 % stride)
    }

    /// `spot` in the caller's coordinates.
    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        let (row, col) = self.row_and_col(spot);
        self.frame.cell(row, col)
    }

    /// How many of `spots` have each colour of `pattern`.
    pub(crate) fn colour_counts(&self, spots: &[Spot], pattern: Pattern) -> [usize; 4] {
        let mut counts = [0; 4];
        spots.iter().for_each(|&spot| counts[pattern.colour(self.cell(spot))] += 1);
        counts
    }

    /// The four spots around `spot`, blocked or not.
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot + self.stride, spot - 1, spot - self.stride]
    }

    /// Those of them that are in the region.
    pub(crate) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot).into_iter().filter(|&other| self.open[other])
    }

    /// Whether the square of this side, with `corner` at its top left, lies in the region.
    pub(crate) fn has_open_square(&self, corner: Spot, side: usize) -> bool {
        (0..side).all(|row| (0..side).all(|col| self.open[corner + row * self.stride + col]))
    }

    /// The ways to cover `spot` within the region.
    pub(crate) fn ways(&self, spot: Spot) -> impl Iterator<Item = Way> + use<> {
        set_bits(self.fitting[spot]).map(|way| Way(way as u8))
    }

    pub(crate) fn fits(&self, spot: Spot, way: Way) -> bool {
        self.fitting[spot] >> way.0 & 1 == 1
    }

    /// The spots of the piece that covers `spot` in this way, in reading order.
    #[inline]
    pub(crate) fn piece(&self, spot: Spot, way: Way) -> [Spot; 3] {
        let [a, b, c] = self.offsets[usize::from(way.0)];
        [spot.wrapping_add_signed(a), spot.wrapping_add_signed(b), spot.wrapping_add_signed(c)]
    }

    #[inline]
    pub(crate) fn lay(&self, laid: &mut Laid, spot: Spot, way: Way) {
        for (way, spot) in (way.0 - way.nth_cell()..).zip(self.piece(spot, way)) {
            laid[spot] = Some(Way(way));
        }
    }

    /// The pieces of `laid`, which covers the region.
    pub(crate) fn tiling(&self, laid: &Laid) -> Tiling {
        let mut trominoes = Vec::with_capacity(self.frame.len() / 3);
        trominoes.extend(laid.iter().enumerate().filter_map(|(spot, way)| {
            let first = way.filter(|way| way.nth_cell() == 0)?;
            Some(Tromino::on_grid(self.cell(spot), first.shape()))
        }));
        Tiling { frame: self.frame, trominoes }
    }
}
