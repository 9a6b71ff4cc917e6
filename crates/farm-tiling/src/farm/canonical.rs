//! The canonical procedure: walk the fields like a snake, passing spare cells on.
//!
//! ```text
//! ↓ → ↓      Each field passes its one or two spare cells to the next through one crossing.
//! ↓ ↑ ↓      The first crossing that suits this field may wall off a corner of the next, so a
//! → ↑ ↓      candidate must also leave the next field some way to finish.
//! ```
//!
//! All that the walk asks is whether sets of cells can be covered, and [`Covers`] remembers the
//! answers. Each step starts from what the look-ahead found, so a field costs about one look-up.

use super::covers::Covers;
use super::crossing::{Candidates, Crossing};
use super::field::{Cells, Side, Spot};
use super::{Farm, Layout};

impl Farm {
    /// The canonical layout: the one that the Watering problem asks for.
    ///
    /// Time and memory are linear in the number of fields.
    ///
    /// ```
    /// use farm_tiling::{Cell, Farm};
    ///
    /// let layout = Farm::new(1, 4, [Cell::new(2, 8)])?.layout();
    /// assert_eq!(layout.sprinklers().count(), 33);
    /// assert_eq!(layout.hole_count(), 3);
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn layout(&self) -> Layout {
        let mut layout = Layout::unfinished(self);
        let mut snake = Snake { farm: self, field: 0, step: 0, col: 0, spare: 0 };
        let (first, mut next) = (snake.advance(), snake.advance());
        let mut here = Finish::first(first, Cells::EMPTY, next, &mut layout.covers).expect(STUCK);
        let mut field = 0;
        for _ in 1..self.scarecrows.len() {
            let after = snake.advance();
            let onward = here.look_ahead(next, after, &mut layout.covers).expect(STUCK);
            layout.set(field, here.exit, here.crossing);
            (field, here, next) = (self.behind(field, here.exit), onward, after);
        }
        layout
    }
}

const STUCK: &str = "no state that the walk can reach is stuck";

/// All that the procedure needs to know about a field.
#[derive(Clone, Copy, Debug)]
struct Visit {
    scarecrow: Spot,
    exit: Side,
    /// Its uncovered cells modulo 3. They follow from the bare fields so far, whichever crossings
    /// were chosen, so the processor can work on several fields at once.
    spare: u32,
}

impl Visit {
    fn new(scarecrow: Spot, exit: Side, passed_on: u32) -> Self {
        let spare = passed_on + u32::from(scarecrow == Spot::NOWHERE);
        Self { scarecrow, exit, spare: if spare == 3 { 0 } else { spare } }
    }
}

/// The fields in the order of the walk.
struct Snake<'a> {
    farm: &'a Farm,
    field: usize,
    /// How far along its column the walk is.
    step: u32,
    col: u32,
    spare: u32,
}

impl Snake<'_> {
    /// The last field has nothing to spare, so it does not matter what this gives past the end.
    #[inline]
    fn advance(&mut self) -> Visit {
        let scarecrow = self.farm.scarecrows.get(self.field).copied().unwrap_or(Spot::NOWHERE);
        let mut exit = if self.col.is_multiple_of(2) { Side::South } else { Side::North };
        self.step += 1;
        if self.step == self.farm.rows {
            (exit, self.step, self.col) = (Side::East, 0, self.col + 1);
        }
        if self.col < self.farm.cols {
            self.field = self.farm.behind(self.field, exit);
        }
        let visit = Visit::new(scarecrow, exit, self.spare);
        self.spare = visit.spare;
        visit
    }
}

/// A way to finish a field: a crossing out of it, after which the rest can be covered.
#[derive(Clone, Copy, Debug)]
struct Finish {
    /// The cells that the scarecrow and the incoming crossing leave.
    free: Cells,
    exit: Side,
    crossing: Crossing,
    untried: Candidates,
}

impl Finish {
    /// The first way to finish a field whose incoming crossing has `taken` some cells.
    #[inline(always)]
    fn first(field: Visit, taken: Cells, next: Visit, covers: &mut Covers) -> Option<Self> {
        let Visit { scarecrow, exit, spare } = field;
        let free = Cells::around(scarecrow) - taken;
        let untried = Candidates::new(exit, spare, scarecrow, next.scarecrow);
        Self { free, exit, crossing: Crossing::NONE, untried }.next(covers)
    }

    #[inline(always)]
    fn next(mut self, covers: &mut Covers) -> Option<Self> {
        loop {
            self.crossing = self.untried.next()?;
            let stub = self.crossing.stub(self.exit);
            if self.free.contains(stub) && covers.can_cover(self.free - stub) {
                return Some(self);
            }
        }
    }

    /// Moves on until the `next` field can be finished too, and returns the first way to do that.
    #[inline(always)]
    fn look_ahead(&mut self, next: Visit, after: Visit, covers: &mut Covers) -> Option<Self> {
        loop {
            let taken = self.crossing.stub(self.exit.opposite());
            match Self::first(next, taken, after, covers) {
                None => *self = self.next(covers)?,
                onward => return onward,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// The exits that may follow `exit`, in a farm of any size.
    fn exits_after(exit: Side) -> &'static [Side] {
        match exit {
            Side::South => &[Side::South, Side::East],
            Side::North => &[Side::North, Side::East],
            _ => &[Side::South, Side::North, Side::East],
        }
    }

    fn visits(exits: &[Side], passed_on: u32) -> impl Iterator<Item = Visit> {
        let scarecrows = || Cells::ALL.spots().chain([Spot::NOWHERE]);
        exits
            .iter()
            .flat_map(move |&exit| scarecrows().map(move |s| Visit::new(s, exit, passed_on)))
    }

    /// A state is a field with its first finish, and the next field, which that has had to miss.
    #[test]
    fn no_reachable_state_is_stuck() {
        let mut covers = Covers::default();
        let mut pending = Vec::new();
        for first in visits(&[Side::South, Side::East], 0) {
            for next in visits(exits_after(first.exit), first.spare) {
                pending
                    .push((Finish::first(first, Cells::EMPTY, next, &mut covers).unwrap(), next));
            }
        }
        let mut seen = HashSet::new();
        while let Some((here, next)) = pending.pop() {
            for after in visits(exits_after(next.exit), next.spare) {
                let Some(onward) = { here }.look_ahead(next, after, &mut covers) else {
                    panic!("stuck at {here:?} before {next:?} and {after:?}");
                };
                let key = |visit: Visit| (visit.scarecrow, visit.exit as u8);
                if seen.insert((onward.free, key(next), key(after))) {
                    pending.push((onward, after));
                }
            }
        }
        assert!(seen.len() > 10_000, "only {} states were walked", seen.len());
    }
}
