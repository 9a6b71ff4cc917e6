//! The canonical procedure: walk the fields like a snake, passing spare cells on.
//!
//! ```text
//! ↓ → ↓      Each field passes its one or two spare cells to the next through one crossing.
//! ↓ ↑ ↓      The first crossing that suits this field may wall off a corner of the next, so a
//! → ↑ ↓      candidate must also leave the next field some way to finish.
//! ```
//!
//! All that the walk asks is whether sets of cells can be covered, and [`Covers`] remembers the
//! answers, so a field costs about two look-ups.

use super::covers::Covers;
use super::crossing::{Candidates, Crossing, Fences};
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
        let mut covers = Covers::default();
        let mut fences = vec![Fences::default(); self.scarecrows.len()];
        let mut snake = snake(self);
        // The last field has nothing to spare, so what lies beyond it never matters.
        let mut advance = || snake.next().unwrap_or((usize::MAX, Visit::BEYOND_THE_END));
        let (mut here, mut next) = (advance(), advance());
        let mut free = Cells::around(here.1.scarecrow);
        for _ in 0..fences.len() {
            let after = advance();
            let (crossing, left) = choose(&mut covers, free, [here.1, next.1, after.1])
                .expect("no state that the walk can reach is stuck");
            fences[here.0][here.1.exit] = crossing;
            if let Some(entered) = fences.get_mut(next.0) {
                entered[here.1.exit.opposite()] = crossing;
            }
            (here, next, free) = (next, after, left);
        }
        Layout { farm: self.clone(), fences, covers }
    }
}

/// All that the procedure needs to know about a field.
#[derive(Clone, Copy, Debug)]
struct Visit {
    scarecrow: Spot,
    exit: Side,
}

impl Visit {
    /// A field that can always be finished, whatever follows it.
    const BEYOND_THE_END: Self = Self { scarecrow: Spot(0), exit: Side::South };

    /// The crossings out of this field that miss the `next` one's scarecrow and leave the rest of
    /// `free` a multiple of three.
    fn candidates(self, free: Cells, next: Self) -> Candidates {
        Candidates::new(self.exit, free.len() % 3, self.scarecrow, next.scarecrow)
    }

    /// Whether `crossing` fits into `free` and the rest can be covered.
    #[inline]
    fn finishes_with(self, crossing: Crossing, free: Cells, covers: &mut Covers) -> bool {
        let stub = crossing.stub(self.exit);
        free.contains(stub) && covers.can_cover(free - stub)
    }
}

/// The fields in the order of the walk, each with its place in reading order.
fn snake(farm: &Farm) -> impl Iterator<Item = (usize, Visit)> {
    let (rows, cols) = (farm.rows as usize, farm.cols as usize);
    (0..cols).flat_map(move |col| {
        (0..rows).map(move |step| {
            let (row, onwards) =
                if col % 2 == 0 { (step, Side::South) } else { (rows - 1 - step, Side::North) };
            let exit = if step + 1 == rows { Side::East } else { onwards };
            let field = row * cols + col;
            (field, Visit { scarecrow: farm.scarecrows[field], exit })
        })
    })
}

/// The crossing out of a field whose uncovered cells are `free`, and the cells that this leaves
/// uncovered in the next field.
#[inline]
fn choose(covers: &mut Covers, free: Cells, visits: [Visit; 3]) -> Option<(Crossing, Cells)> {
    let [here, next, after] = visits;
    here.candidates(free, next).find_map(|crossing| {
        let left = Cells::around(next.scarecrow) - crossing.stub(here.exit.opposite());
        let works = here.finishes_with(crossing, free, covers)
            && next.candidates(left, after).any(|onward| next.finishes_with(onward, left, covers));
        works.then_some((crossing, left))
    })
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

    fn visits(exits: &[Side]) -> impl Iterator<Item = Visit> {
        let scarecrows = || Cells::ALL.spots().chain([Spot::NOWHERE]);
        exits.iter().flat_map(move |&exit| scarecrows().map(move |s| Visit { scarecrow: s, exit }))
    }

    /// A state is a field, its uncovered cells, and the next field, which the look-ahead has seen.
    #[test]
    fn no_reachable_state_is_stuck() {
        let mut covers = Covers::default();
        let mut pending = Vec::new();
        for first in visits(&[Side::South, Side::East]) {
            let free = Cells::around(first.scarecrow);
            pending.extend(visits(exits_after(first.exit)).map(|next| (free, first, next)));
        }
        let mut seen = HashSet::new();
        while let Some((free, here, next)) = pending.pop() {
            for after in visits(exits_after(next.exit)) {
                let Some((_, left)) = choose(&mut covers, free, [here, next, after]) else {
                    panic!("stuck with {free:?} in {here:?} before {next:?} and {after:?}");
                };
                let key = |visit: Visit| (visit.scarecrow, visit.exit as u8);
                if seen.insert((left, key(next), key(after))) {
                    pending.push((left, next, after));
                }
            }
        }
        assert!(seen.len() > 10_000, "only {} states were walked", seen.len());
    }
}
