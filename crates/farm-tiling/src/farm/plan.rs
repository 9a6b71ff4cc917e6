//! Someone's attempt at a layout.

use std::collections::BTreeSet;

use super::field::{SIDE, Side};
use super::{Farm, Hole, Violation};
use crate::Cell;

/// Letters and holes on a farm that need not follow any rule, until [`Plan::check`] says so.
///
/// ```
/// use farm_tiling::{Cell, Farm, Plan, Violation};
///
/// let farm = Farm::new(1, 3, [])?;
/// let layout = farm.layout();
/// let mut plan = Plan::new(&farm);
/// for sprinkler in layout.sprinklers() {
///     for cell in sprinkler.tromino.cells() {
///         plan.water(cell, sprinkler.letter)?;
///     }
/// }
/// assert_eq!(plan.check(), Err(Violation::NoHole(Cell::new(0, 4))));
///
/// layout.holes().try_for_each(|hole| plan.drill(hole))?;
/// assert_eq!(plan.check()?.holes, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<'a> {
    pub(super) farm: &'a Farm,
    /// The cells in reading order, with a blank margin so that each has four neighbours.
    marks: Vec<Mark>,
    pub(super) stride: usize,
    pub(super) holes: BTreeSet<Hole>,
}

/// What a plan says about one cell: its letter, from 1, and the whole fences right and below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mark(u8);

impl Mark {
    const LETTER: u8 = 0b1_1111;
    const FENCE_RIGHT: u8 = 1 << 5;
    const FENCE_BELOW: u8 = 1 << 6;
}

impl<'a> Plan<'a> {
    /// A plan with no letters and no holes.
    pub fn new(farm: &'a Farm) -> Self {
        let stride = (farm.cols * SIDE + 1) as usize;
        let marks = vec![Mark::default(); (farm.rows * SIDE + 2) as usize * stride];
        let mut plan = Self { farm, marks, stride, holes: BTreeSet::new() };
        let fence = |along, flag| if along % SIDE == SIDE - 1 { flag } else { 0 };
        plan.cells().for_each(|(cell, at)| {
            plan.marks[at].0 =
                fence(cell.col, Mark::FENCE_RIGHT) | fence(cell.row, Mark::FENCE_BELOW);
        });
        plan
    }

    /// Writes `letter` on `cell`, in place of any that it had.
    ///
    /// # Errors
    ///
    /// The cell is outside the farm or has a scarecrow, or the letter is not `a` to `z`.
    #[inline]
    pub fn water(&mut self, cell: Cell, letter: char) -> Result<(), Violation> {
        let index = self.index(cell).ok_or(Violation::Outside(cell))?;
        if !letter.is_ascii_lowercase() {
            return Err(Violation::NotALetter(cell));
        }
        if self.farm.has_scarecrow(cell) {
            return Err(Violation::OnScarecrow(cell));
        }
        let mark = &mut self.marks[index];
        mark.0 = mark.0 & !Mark::LETTER | letter as u8 & Mark::LETTER;
        Ok(())
    }

    /// Drills `hole`, whether or not a sprinkler uses it.
    ///
    /// # Errors
    ///
    /// There is no fence between two fields at that place.
    pub fn drill(&mut self, hole: Hole) -> Result<(), Violation> {
        let (cell, along, fields, flag) = match hole {
            Hole::RightOf(cell) => (cell, cell.col, self.farm.cols, Mark::FENCE_RIGHT),
            Hole::Below(cell) => (cell, cell.row, self.farm.rows, Mark::FENCE_BELOW),
        };
        let index = self.index(cell).ok_or(Violation::Outside(cell))?;
        if along % SIDE != SIDE - 1 || along / SIDE + 1 == fields {
            return Err(Violation::NoFence(cell));
        }
        self.marks[index].0 &= !flag;
        self.holes.insert(hole);
        Ok(())
    }

    /// The place of `cell` in `marks`, if it is on the farm.
    #[inline]
    fn index(&self, Cell { row, col }: Cell) -> Option<usize> {
        let inside = row < self.farm.rows * SIDE && col < self.farm.cols * SIDE;
        inside.then(|| (row as usize + 1) * self.stride + col as usize)
    }

    /// Every cell with its place, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, usize)> + use<> {
        let (rows, cols, stride) = (self.farm.rows * SIDE, self.farm.cols * SIDE, self.stride);
        (0..rows).flat_map(move |row| {
            (0..cols).map(move |col| Cell::new(row, col)).zip((row as usize + 1) * stride..)
        })
    }

    /// The cell in a place that [`Self::cells`] gave.
    pub(super) fn cell(&self, at: usize) -> Cell {
        Cell::new((at / self.stride - 1) as u32, (at % self.stride) as u32)
    }

    pub(super) fn places(&self) -> usize {
        self.marks.len()
    }

    pub(super) fn letter(&self, at: usize) -> Option<char> {
        let number = self.marks[at].0 & Mark::LETTER;
        (number > 0).then(|| char::from(b'a' - 1 + number))
    }

    /// The neighbour of a cell on `side`.
    #[inline]
    pub(super) fn neighbour(&self, at: usize, side: Side) -> Neighbour {
        let (step, fence) = match side {
            Side::West | Side::East => (1, Mark::FENCE_RIGHT),
            Side::North | Side::South => (self.stride, Mark::FENCE_BELOW),
        };
        let other = if side.faces_back() { at - step } else { at + step };
        let same_letter = (self.marks[at].0 ^ self.marks[other].0) & Mark::LETTER == 0;
        Neighbour { at: other, same_letter, fenced_off: self.marks[at.min(other)].0 & fence != 0 }
    }
}

pub(super) struct Neighbour {
    pub(super) at: usize,
    pub(super) same_letter: bool,
    pub(super) fenced_off: bool,
}
