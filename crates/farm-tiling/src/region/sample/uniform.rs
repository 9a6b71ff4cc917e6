//! Exactly uniform draws: a sweep [weighs](super::weight) the ways to each frontier, and a draw goes
//! back along it, taking each turn with a chance in proportion to its weight.

use alloc::vec::Vec;

use rand::Rng;

use super::weight::{Weighing, Weight};
use crate::region::Reason;
use crate::region::board::parts::{Parts, first_cell};
use crate::region::board::{Board, Laid};
use crate::region::sweep::trail::Trail;
use crate::region::sweep::{Limits, Planner, Sweep};

/// A draw that must make its tables again may take this many times the steps allowed for the set-up.
const STEPS_TO_DRAW: u64 = 8;

#[derive(Clone)]
pub(super) struct Uniform<const BITS: u32 = 32> {
    /// All the parts, one after another, so that they share the memory.
    sweep: Sweep,
    trail: Trail<Weight<BITS>>,
}

impl<const BITS: u32> Uniform<BITS> {
    /// `None` if the region is too large for `limits`.
    pub(super) fn new(
        board: &Board,
        parts: &Parts,
        limits: &mut Limits,
    ) -> Result<Option<Self>, Reason> {
        let mut planner = Planner::new(board);
        let orders = parts.iter().map(|part| planner.best_order(part, limits.memory));
        let Some(orders) = orders.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let sweep = planner.along(orders.concat());
        let most_steps = limits.steps.saturating_mul(STEPS_TO_DRAW);
        match Trail::new::<Weighing<BITS>>(&sweep, limits) {
            Ok(Some(trail)) if trail.steps_back() <= most_steps => Ok(Some(Self { sweep, trail })),
            Ok(None) => {
                // Some part has no tiling. Find out which.
                let stuck = orders
                    .into_iter()
                    .map(|order| planner.along(order))
                    .find(|part| matches!(Trail::new::<Weighing<BITS>>(part, limits), Ok(None)));
                let cell = stuck.map(|part| first_cell(board, &part.spots));
                cell.map_or(Ok(None), |cell| Err(Reason::Search { cell }))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn draw<R: Rng + ?Sized>(&mut self, board: &Board, rng: &mut R) -> Laid {
        let pieces = loop {
            let choose = |weights: &[Weight<BITS>]| Weight::choose(weights, rng);
            if let Some(pieces) = self.trail.go_back::<Weighing<BITS>>(&self.sweep, choose) {
                break pieces;
            }
        };
        let mut laid = board.array();
        pieces.into_iter().for_each(|(spot, way)| board.lay(&mut laid, spot, way));
        laid
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Pieces;
    use crate::hash::HashMap;
    use crate::region::Region;

    /// With weights this coarse most sums are rounded, so the draws are even only if just the right
    /// share of them is called off.
    #[test]
    fn rounding_favours_no_tiling() {
        const TILINGS: usize = 170;
        const EACH: usize = 100;
        let board = Board::new(&Region::rectangle(3, 6).unwrap(), Pieces::All);
        let mut limits = Limits { steps: u64::MAX, memory: usize::MAX };
        let mut uniform =
            Uniform::<2>::new(&board, &Parts::of(&board), &mut limits).unwrap().unwrap();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut seen = HashMap::<_, usize>::default();
        for _ in 0..TILINGS * EACH {
            *seen.entry(board.tiling(&uniform.draw(&board, &mut rng))).or_default() += 1;
        }
        assert_eq!(seen.len(), TILINGS);
        let chi_square =
            seen.values().map(|times| times.abs_diff(EACH).pow(2)).sum::<usize>() / EACH;
        // Its mean is 169, and its standard deviation 18.
        assert!(chi_square < 240, "{chi_square}");
    }

    #[test]
    fn names_the_part_that_has_no_tiling() {
        let region = Region::rectangle(3, 6).unwrap().without([(0, 2), (1, 2), (2, 2)]);
        let board = Board::new(&region, Pieces::L);
        let mut limits = Limits { steps: u64::MAX, memory: usize::MAX };
        let none = Uniform::<32>::new(&board, &Parts::of(&board), &mut limits).err();
        assert_eq!(none, Some(Reason::Search { cell: (0, 3).into() }));
    }

    #[test]
    fn a_draw_that_is_called_off_starts_afresh_when_few_tables_are_kept() {
        let board = Board::new(&Region::rectangle(15, 3).unwrap(), Pieces::All);
        let draws = [usize::MAX, 4500].map(|memory| {
            let mut limits = Limits { steps: u64::MAX, memory };
            let mut uniform =
                Uniform::<3>::new(&board, &Parts::of(&board), &mut limits).unwrap().unwrap();
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            (uniform.trail.steps_back(), [(); 20].map(|()| uniform.draw(&board, &mut rng)))
        });
        let [(fewest_steps, expected), (steps, drawn)] = draws;
        assert!(steps > fewest_steps);
        assert_eq!(drawn, expected);
    }
}
