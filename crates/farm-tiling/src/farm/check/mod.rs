//! Checking anyone's layout.
//!
//! All the rules come to one: equal letters that touch, inside a field or through a hole, form
//! groups of exactly three. A larger group is two sprinklers that needed different letters, and a
//! smaller one is a piece of a sprinkler. Equal letters across a whole fence do not touch.
//!
//! [`walks`] finds roughly where the first wrong group is, and a flood fill there names the fault.

mod mark;
mod verdict;
mod walks;

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use self::mark::Mark;
pub use self::verdict::{Score, Violation};
use self::walks::first_suspect;
use crate::farm::field::{SIDE, Side};
use crate::{Cell, Farm, Hole};
#[cfg(feature = "svg")]
use crate::{Shape, Sprinkler, Tromino};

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
    pub(super) farm: &'a Farm,
    /// The cells in reading order, with a blank margin so that each has four neighbours.
    marks: Vec<Mark>,
    stride: usize,
    hole_count: usize,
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
        let at = self.checked_place(cell).ok_or(Violation::Outside(cell))?;
        if !letter.is_ascii_lowercase() {
            return Err(Violation::NotALetter(cell));
        }
        let mark = &mut self.marks[at];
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
        let at = self.checked_place(cell).ok_or(Violation::Outside(cell))?;
        if along % SIDE != SIDE - 1 || along / SIDE + 1 == fields {
            return Err(Violation::NoFence(cell));
        }
        self.hole_count += usize::from(self.marks[at].has(flag));
        self.marks[at].0 &= !flag;
        Ok(())
    }

    /// Accepts any valid layout, canonical or not, however many holes it has.
    ///
    /// # Errors
    ///
    /// The first broken rule, taking sprinklers in the order of their first cells.
    pub fn check(&self) -> Result<Score, Violation> {
        if let Some(suspect) = first_suspect(&self.marks, self.stride) {
            // The first wrong group starts on the suspect or next to it.
            (suspect - self.stride..=suspect)
                .filter(|&at| !self.marks[at].has(Mark::BLOCKED))
                .try_for_each(|at| self.group(at).map(drop))?;
        }
        Ok(Score { holes: self.hole_count, allowance: self.farm.hole_allowance() })
    }

    /// The valid sprinklers, in the order of their first cells.
    #[cfg(feature = "svg")]
    pub(super) fn sprinklers(&self) -> impl Iterator<Item = Sprinkler> {
        let mut taken = alloc::vec![false; self.marks.len()];
        (0..self.marks.len()).filter_map(move |at| {
            let letter = self.letter(at).filter(|_| !taken[at])?;
            let members @ [_, a, b] = self.group(at).ok()?;
            members.into_iter().for_each(|member| taken[member] = true);
            let steps = [0, a.min(b) - at, a.max(b) - at];
            let shape = Shape::ALL.into_iter().find(|shape| shape.steps(self.stride) == steps)?;
            Some(Sprinkler { tromino: Tromino::on_grid(self.cell(at), shape), letter })
        })
    }

    /// The three equal letters that are joined to the cell at `start`, by a flood fill.
    fn group(&self, start: usize) -> Result<[usize; 3], Violation> {
        self.letter(start).ok_or_else(|| Violation::Dry(self.cell(start)))?;
        let mut members = ArrayVec::<usize, 3>::new();
        members.push(start);
        let mut explored = 0;
        while let Some(&member) = members.get(explored) {
            for side in Side::ALL {
                let next = self.neighbour(member, side);
                if next.same_letter && !next.fenced_off && !members.contains(&next.at) {
                    members.try_push(next.at).map_err(|_| Violation::TooLarge(self.cell(start)))?;
                }
            }
            explored += 1;
        }
        members.into_inner().map_err(|members| self.too_small(&members))
    }

    fn too_small(&self, members: &[usize]) -> Violation {
        let goes_on = |next: Neighbour| next.same_letter && next.fenced_off;
        let cut =
            |&&at: &&usize| Side::ALL.into_iter().any(|side| goes_on(self.neighbour(at, side)));
        match members.iter().find(cut) {
            Some(&at) => Violation::NoHole(self.cell(at)),
            None => Violation::TooSmall(self.cell(members[0])),
        }
    }

    /// The holes that lie right of and below the cells of `field`.
    pub(super) fn holes_of(&self, field: usize) -> impl Iterator<Item = Hole> {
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
    fn checked_place(&self, cell: Cell) -> Option<usize> {
        let inside = cell.row < self.farm.rows * SIDE && cell.col < self.farm.cols * SIDE;
        inside.then(|| self.place(cell))
    }

    /// As [`Self::checked_place`], for a cell that is known to be on the farm.
    #[inline]
    pub(super) fn place(&self, Cell { row, col }: Cell) -> usize {
        (row as usize + 1) * self.stride + col as usize
    }

    /// The cell in a place that is not in the margin.
    fn cell(&self, at: usize) -> Cell {
        Cell::new((at / self.stride - 1) as u32, (at % self.stride) as u32)
    }

    pub(super) fn letter(&self, at: usize) -> Option<char> {
        let number = self.marks[at].0 & Mark::LETTER;
        (number > 0).then(|| char::from(b'a' - 1 + number))
    }

    /// The neighbour of a cell on `side`.
    #[inline]
    fn neighbour(&self, at: usize, side: Side) -> Neighbour {
        let (step, fence) = match side {
            Side::West | Side::East => (1, Mark::FENCE_RIGHT),
            Side::North | Side::South => (self.stride, Mark::FENCE_BELOW),
        };
        let other = if side.faces_back() { at - step } else { at + step };
        let same_letter = self.marks[at].has_letter_of(self.marks[other]);
        Neighbour { at: other, same_letter, fenced_off: self.marks[at.min(other)].has(fence) }
    }
}

struct Neighbour {
    at: usize,
    same_letter: bool,
    fenced_off: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The farm is tall enough for the walks to be counted in two bands.
    #[test]
    fn the_fault_named_is_that_of_the_first_cell_with_one() {
        let farm = Farm::new(8, 2, [Cell::new(31, 4)]).unwrap();
        let layout = farm.layout();
        let mut valid = Plan::new(&farm);
        layout.holes().for_each(|hole| valid.drill(hole).unwrap());
        let mut cells = Vec::new();
        for sprinkler in layout.sprinklers() {
            for cell in sprinkler.tromino.cells() {
                valid.water(cell, sprinkler.letter).unwrap();
                cells.push(cell);
            }
        }
        cells.sort();
        for &changed in &cells {
            for letter in 'a'..='f' {
                let mut plan = valid.clone();
                plan.water(changed, letter).unwrap();
                let first = cells.iter().find_map(|&cell| plan.group(plan.place(cell)).err());
                assert_eq!(plan.check().err(), first, "{plan:?}");
            }
        }
    }
}
