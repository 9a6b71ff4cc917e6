//! The fewest gaps that an outline allows, by dynamic programming over its intervals.
//!
//! A cover cuts the part into rectangles, the pieces and the gaps. Let each *waste* its area modulo
//! 3, so that the waste adds up to the gaps. It depends only on the *colours* of the four lines round
//! a rectangle, which are their rows and columns modulo 3.
//!
//! Now merge a line inside the part with one that faces it across a rectangle, colour and all. If
//! one of those has its colour, that changes no waste. If not, try both other colours. Each of its
//! rectangles wastes nothing with one of them, and at most double with the other: so one of the two
//! is no worse. In the end only the sides of the outline are left as lines.
//!
//! ```text
//!       1
//!     ┌───┐2  3          Sides 0, 1, 2 and 5 make one rectangle,
//!    0│   └─────┐4       and 2, 3, 4 and 5 another.
//!     └─────────┘
//!          5
//! ```
//!
//! Any four sides, in their order, now make a rectangle, though it may be inside out or stick out of
//! the part. The least waste is then found as the best triangulation of a polygon is, in time
//! cubic in the number of sides.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::polygon::Side;
use crate::Shape;
use crate::lcg::Lcg;
use crate::region::budget::Budget;

/// More than any waste, and small enough to add to another.
const NONE: i16 = i16::MAX / 2;
/// The cube of the number of sides, over this, is about the number of steps.
const CUBE_PER_STEP: u64 = 2048;

#[derive(Debug)]
pub(super) struct Dissections<'a> {
    pub(super) sides: &'a [Side],
    /// By the first side of a stretch of the outline.
    rows: Vec<Row>,
}

/// The least waste from one side to each later one, by half the number of sides between them.
#[derive(Clone, Debug, Default)]
struct Row {
    /// To a side that lies across it.
    across: Vec<i16>,
    /// To a parallel side, with the rectangle between the two, by the colour of its fourth side.
    parallel: [Vec<i16>; 3],
}

impl<'a> Dissections<'a> {
    /// `None` if that would take more than the `budget`, or than `memory` bytes.
    pub(super) fn new(sides: &'a [Side], budget: &mut Budget, memory: usize) -> Option<Self> {
        let count = sides.len() as u64;
        if count >= NONE as u64 || 2 * count * count > memory as u64 {
            return None;
        }
        budget.spend(count * count / 2 + count.pow(3) / CUBE_PER_STEP).ok()?;
        let mut all = Self { sides, rows: vec![Row::default(); sides.len()] };
        for first in (0..sides.len()).rev() {
            all.rows[first] = all.row(first);
        }
        Some(all)
    }

    pub(super) fn fewest_gaps(&self) -> usize {
        self.least(0, self.sides.len() - 1) as usize
    }

    /// The two sides that make a rectangle with `first` and `last`, in a random one of the best
    /// dissections of the stretch between those.
    pub(super) fn split(&self, first: usize, last: usize, rng: &mut Lcg) -> [usize; 2] {
        let mut pick = |from, to, is_best: &dyn Fn(&usize) -> bool| {
            let best = (from + 1..to).step_by(2).filter(is_best);
            best.max_by_key(|_| rng.bits()).expect("some choice gave the least waste")
        };
        let fourth = self.sides[last].colour();
        let up_to = |third: usize| self.rows[first].parallel[fourth][(third - first - 1) / 2];
        let third = pick(first + 1, last, &|&third| {
            up_to(third) + self.least(third, last) == self.least(first, last)
        });
        let second = pick(first, third, &|&second| {
            let waste = self.waste(first, self.sides[second].colour(), third, fourth);
            self.least(first, second) + self.least(second, third) + waste == up_to(third)
        });
        [second, third]
    }

    fn least(&self, first: usize, last: usize) -> i16 {
        self.rows[first].across[(last - first) / 2]
    }

    /// The row of `first`, from those of the later sides.
    fn row(&self, first: usize) -> Row {
        let mut row = Row::default();
        // The best so far up to each third side and each fourth, by the colour of the second side
        // and of the fourth.
        let mut to_third =
            array::from_fn::<_, 3, _>(|_| vec![NONE; (self.sides.len() - first) / 2]);
        let mut to_fourth = to_third.clone();
        for (nth, second) in (first + 1..self.sides.len()).step_by(2).enumerate() {
            let colour = self.sides[second].colour();
            let least = if nth == 0 { 0 } else { to_fourth[colour][nth] };
            row.across.push(least);
            lower(&mut to_third[colour][nth..], least, &self.rows[second].across);

            let third = second + 1;
            let Some(later) = self.rows.get(third) else { break };
            for (fourth, to_fourth) in to_fourth.iter_mut().enumerate() {
                let by = |second: usize| {
                    to_third[second][nth] + self.waste(first, second, third, fourth)
                };
                let least = by(0).min(by(1)).min(by(2));
                row.parallel[fourth].push(least);
                lower(&mut to_fourth[nth + 1..], least, &later.across);
            }
        }
        row
    }

    /// Of the rectangle between the sides `first` and `third`, and two lines of these colours.
    fn waste(&self, first: usize, second_colour: usize, third: usize, fourth_colour: usize) -> i16 {
        let apart = self.sides[third].colour() as i16 - self.sides[first].colour() as i16;
        let area = apart * (fourth_colour as i16 - second_colour as i16);
        let is_vertical = self.sides[first].heading.shape() == Shape::Vertical;
        if is_vertical { area } else { -area }.rem_euclid(3)
    }
}

fn lower(best: &mut [i16], so_far: i16, further: &[i16]) {
    best.iter_mut().zip(further).for_each(|(best, further)| *best = (so_far + further).min(*best));
}
