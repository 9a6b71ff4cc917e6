//! The canonical procedure: a greedy walk over the fields like a snake, with one field of look-ahead.
//!
//! Each field passes its one or two spare cells to the next through one crossing. The first
//! crossing that suits this field may wall off a corner of the next, so a candidate must also
//! leave the next field some way to finish.
//!
//! ```text
//! . . . . # | ? # . . .
//! . . . a a _ a . . . .      nothing could cover ?
//! ```
//!
//! All that the walk asks is whether sets of cells can be covered, and [`CoverCache`] remembers the
//! answers. Each step starts from what the look-ahead found, so a field costs about one look-up.

use super::Layout;
use crate::Farm;
use crate::farm::field::{Candidates, CellSet, CoverCache, Crossing, FieldCell, Side};
use crate::farm::snake::{Step, snake};

impl Farm {
    /// The canonical layout: the one that the Watering problem's procedure gives.
    ///
    /// The judge prints it for every farm but one. For 2 × 2 fields whose only scarecrow is on
    /// cell (2, 3), the statement demands its own sample instead; `farm_parse::answer` gives that.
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
        let mut finish = Finish::start();
        let mut previous = 0;
        let mut passed_on = 0;
        for Step { field, entry, exit } in snake(self.rows, self.cols) {
            // The last field has nothing to spare, so what lies beyond it does not matter.
            let beyond =
                *self.scarecrows.get(self.behind(field, exit)).unwrap_or(&FieldCell::NOWHERE);
            let visit = Visit::new(self.scarecrows[field], exit, beyond, passed_on);
            let onward = finish.look_ahead(visit, &mut layout.covers).expect(STUCK);
            // Only now is the crossing into this field certain.
            layout.fences[previous][finish.exit] = finish.crossing;
            layout.fences[field][entry] = finish.crossing;
            finish = onward;
            previous = field;
            passed_on = visit.spare;
        }
        layout
    }
}

const STUCK: &str = "no state that the walk can reach is stuck";

/// All that the procedure needs to know about a field.
#[derive(Clone, Copy, Debug)]
struct Visit {
    scarecrow: FieldCell,
    exit: Side,
    /// The scarecrow of the next field.
    beyond: FieldCell,
    /// Its uncovered cells modulo 3. They follow from the bare fields so far, whichever crossings
    /// were chosen, so the processor can work on several fields at once.
    spare: u32,
}

impl Visit {
    fn new(scarecrow: FieldCell, exit: Side, beyond: FieldCell, passed_on: u32) -> Self {
        let spare = passed_on + u32::from(scarecrow == FieldCell::NOWHERE);
        Self { scarecrow, exit, beyond, spare: if spare == 3 { 0 } else { spare } }
    }
}

/// A way to finish a field: a crossing out of it, after which the rest can be covered.
#[derive(Clone, Copy, Debug)]
struct Finish {
    /// The cells that the scarecrow and the incoming crossing leave.
    free: CellSet,
    exit: Side,
    crossing: Crossing,
    untried: Candidates,
}

impl Finish {
    /// Stands before the first field, and passes nothing on to it.
    fn start() -> Self {
        let untried = Candidates::new(Side::East, 0, FieldCell::NOWHERE, FieldCell::NOWHERE);
        Self { free: CellSet::EMPTY, exit: Side::East, crossing: Crossing::NONE, untried }
    }

    /// The first way to finish a field whose incoming crossing has `taken` some cells.
    #[inline(always)]
    fn first(field: Visit, taken: CellSet, covers: &mut CoverCache) -> Option<Self> {
        let Visit { scarecrow, exit, beyond, spare } = field;
        let free = CellSet::around(scarecrow) - taken;
        let untried = Candidates::new(exit, spare, scarecrow, beyond);
        Self { free, exit, crossing: Crossing::NONE, untried }.next(covers)
    }

    #[inline(always)]
    fn next(mut self, covers: &mut CoverCache) -> Option<Self> {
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
    fn look_ahead(&mut self, next: Visit, covers: &mut CoverCache) -> Option<Self> {
        loop {
            let taken = self.crossing.stub(self.exit.opposite());
            match Self::first(next, taken, covers) {
                None => *self = self.next(covers)?,
                onward => return onward,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use crate::hash::HashSet;

    use super::*;

    /// The exits that may follow `exit`, in a farm of any size.
    fn exits_after(exit: Side) -> &'static [Side] {
        match exit {
            Side::South => &[Side::South, Side::East],
            Side::North => &[Side::North, Side::East],
            _ => &[Side::South, Side::North, Side::East],
        }
    }

    fn scarecrows() -> impl Iterator<Item = FieldCell> {
        CellSet::ALL.iter().chain([FieldCell::NOWHERE])
    }

    /// A state is the first finish of a field, its spare cells, and the scarecrow beyond.
    #[test]
    fn no_reachable_state_is_stuck() {
        let mut covers = CoverCache::default();
        let mut pending: Vec<_> = scarecrows().map(|first| (Finish::start(), 0, first)).collect();
        let mut seen = HashSet::default();
        while let Some((finish, spare, scarecrow)) = pending.pop() {
            for &exit in exits_after(finish.exit) {
                for beyond in scarecrows() {
                    let visit = Visit::new(scarecrow, exit, beyond, spare);
                    let Some(onward) = { finish }.look_ahead(visit, &mut covers) else {
                        panic!("stuck at {finish:?} before {visit:?}");
                    };
                    if seen.insert((onward.free, scarecrow, exit as u8, beyond)) {
                        pending.push((onward, visit.spare, beyond));
                    }
                }
            }
        }
        assert!(seen.len() > 10_000, "only {} states were walked", seen.len());
    }
}
