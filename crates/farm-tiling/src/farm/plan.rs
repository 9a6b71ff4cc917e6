//! Someone's attempt at a layout.

use super::field::SIDE;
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
    /// One for each cell, in reading order.
    marks: Vec<Mark>,
}

/// What a plan says about one cell: its letter, from 1, and the holes to its right and below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mark(u8);

impl Mark {
    const LETTER: u8 = 0b1_1111;
    const HOLE_RIGHT: u8 = 1 << 5;
    const HOLE_BELOW: u8 = 1 << 6;
}

impl<'a> Plan<'a> {
    /// A plan with no letters and no holes.
    pub fn new(farm: &'a Farm) -> Self {
        Self { farm, marks: vec![Mark::default(); farm.scarecrows.len() * (SIDE * SIDE) as usize] }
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
            Hole::RightOf(cell) => (cell, cell.col, self.farm.cols, Mark::HOLE_RIGHT),
            Hole::Below(cell) => (cell, cell.row, self.farm.rows, Mark::HOLE_BELOW),
        };
        let index = self.index(cell).ok_or(Violation::Outside(cell))?;
        if along % SIDE != SIDE - 1 || along / SIDE + 1 == fields {
            return Err(Violation::NoFence(cell));
        }
        self.marks[index].0 |= flag;
        Ok(())
    }

    /// The place of `cell` in reading order, if it is on the farm.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let (rows, cols) = (self.farm.rows * SIDE, self.farm.cols * SIDE);
        (cell.row < rows && cell.col < cols).then(|| (cell.row * cols + cell.col) as usize)
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = (self.farm.rows * SIDE, self.farm.cols * SIDE);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub(super) fn letter(&self, cell: Cell) -> Option<char> {
        let number = self.marks[self.index(cell)?].0 & Mark::LETTER;
        (number > 0).then(|| char::from(b'a' - 1 + number))
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = Hole> {
        let drilled = self.cells().zip(&self.marks).filter(|(_, mark)| mark.0 > Mark::LETTER);
        drilled.flat_map(|(cell, mark)| {
            let right = (mark.0 & Mark::HOLE_RIGHT != 0).then_some(Hole::RightOf(cell));
            right.into_iter().chain((mark.0 & Mark::HOLE_BELOW != 0).then_some(Hole::Below(cell)))
        })
    }

    /// Whether no whole fence stands between two adjacent cells of the farm.
    pub(super) fn touch(&self, a: Cell, b: Cell) -> bool {
        let (first, second) = (a.min(b), a.max(b));
        let (along, hole) = match first.row == second.row {
            true => (second.col, Mark::HOLE_RIGHT),
            false => (second.row, Mark::HOLE_BELOW),
        };
        along % SIDE != 0 || self.index(first).is_some_and(|at| self.marks[at].0 & hole != 0)
    }
}
