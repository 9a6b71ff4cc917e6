//! Someone's attempt at a layout.

use alloc::vec::Vec;

use super::mark::Mark;
use super::verdict::Violation;
use crate::farm::field::{SIDE, Side};
use crate::{Cell, Farm, Hole};

/// Letters and holes on a farm that need not follow any rule, until [`Plan::check`] says so.
///
/// `Display` gives the grid as for a [`Layout`](crate::Layout), with `.` on cells that are dry.
/// `farm_parse::plan` reads it back.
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
/// assert_eq!(plan.to_string(), layout.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plan<'a> {
    pub(in crate::farm) farm: &'a Farm,
    /// The cells in reading order, with a blank margin so that each has four neighbours.
    pub(super) marks: Vec<Mark>,
    pub(super) stride: usize,
    pub(super) hole_count: usize,
}

impl<'a> Plan<'a> {
    /// A plan with no letters and no holes.
    pub fn new(farm: &'a Farm) -> Self {
        let [rows, cols] = [farm.rows, farm.cols].map(|fields| fields * SIDE);
        let stride = cols as usize + 1;
        let margin = Mark(Mark::BLOCKED);
        let fence = |along, flag| if along % SIDE == SIDE - 1 { flag } else { 0 };
        let mut marks = Vec::with_capacity((rows as usize + 2) * stride);
        marks.resize(stride, margin);
        let fences: Vec<_> = (0..cols).map(|col| fence(col, Mark::FENCE_RIGHT)).collect();
        for row in 0..rows {
            let below = fence(row, Mark::FENCE_BELOW);
            marks.extend(fences.iter().map(|right| Mark(right | below)));
            marks.push(margin);
        }
        marks.resize(marks.len() + stride, margin);
        let mut plan = Self { farm, marks, stride, hole_count: 0 };
        for cell in farm.scarecrows() {
            let at = plan.place(cell);
            plan.marks[at].0 |= Mark::BLOCKED;
        }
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
        let mark = &mut self.marks[index];
        if mark.has(Mark::BLOCKED) {
            return Err(Violation::OnScarecrow(cell));
        }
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
        self.hole_count += usize::from(self.marks[index].has(flag));
        self.marks[index].0 &= !flag;
        Ok(())
    }

    /// The holes that lie right of and below the cells of `field`.
    pub(in crate::farm) fn holes_of(&self, field: usize) -> impl Iterator<Item = Hole> {
        let drilled = move |side: Side, flag| {
            let origin = self.farm.origin(field);
            let beside = (0..SIDE).map(move |position| side.cell(position, 0).on_farm(origin));
            beside.filter(move |&cell| !self.marks[self.place(cell)].has(flag))
        };
        let east = drilled(Side::East, Mark::FENCE_RIGHT).map(Hole::RightOf);
        east.chain(drilled(Side::South, Mark::FENCE_BELOW).map(Hole::Below))
    }

    /// The place of `cell` in `marks`, if it is on the farm.
    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = cell.row < self.farm.rows * SIDE && cell.col < self.farm.cols * SIDE;
        inside.then(|| self.place(cell))
    }

    /// As [`Self::index`], for a cell that is known to be on the farm.
    #[inline]
    pub(in crate::farm) fn place(&self, Cell { row, col }: Cell) -> usize {
        (row as usize + 1) * self.stride + col as usize
    }

    /// The cell in a place that is not in the margin.
    pub(super) fn cell(&self, at: usize) -> Cell {
        Cell::new((at / self.stride - 1) as u32, (at % self.stride) as u32)
    }

    pub(in crate::farm) fn letter(&self, at: usize) -> Option<char> {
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
        let same_letter = self.marks[at].has_letter_of(self.marks[other]);
        Neighbour { at: other, same_letter, fenced_off: self.marks[at.min(other)].has(fence) }
    }
}

pub(super) struct Neighbour {
    pub(super) at: usize,
    pub(super) same_letter: bool,
    pub(super) fenced_off: bool,
}
