//! Exactly uniform draws by stochastic traceback: a sweep [weighs](super::weight) the ways to each
//! frontier, and a draw goes back along it, taking each turn in proportion to its weight.

use alloc::vec::Vec;

use rand::Rng;

use super::weight::Weight;
use crate::region::Reason;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid};
use crate::region::budget::Budget;
use crate::region::sweep::{Extrapolation, Planner, Traceback, looks_too_wide};

/// A sweep is given up on a guess only once it has had this many steps, or the share below of its
/// budget. So a quick one never is.
const TRIAL_STEPS: u64 = 1 << 24;
const TRIAL_SHARE: u64 = 128;
/// A draw that must make its tables again may take this many times the steps allowed for the set-up.
const STEPS_TO_DRAW: u64 = 8;

/// Its sweep has all the parts, one after another, so that they share the memory.
#[derive(Clone)]
pub(super) struct Uniform<const BITS: u32 = 32>(Traceback<Weight<BITS>>);

impl<const BITS: u32> Uniform<BITS> {
    /// `None` if the region looks too large for `budget` and `memory`. Guesses will do for that,
    /// unlike in a count, as there is another way to draw.
    pub(super) fn new(
        board: &Board,
        parts: &Parts,
        budget: &mut Budget,
        memory: usize,
    ) -> Result<Option<Self>, Reason> {
        if parts.iter().any(|part| looks_too_wide(board, part, memory)) {
            return Ok(None);
        }
        let Some(sweep) = Planner::new(board).best_of_each(parts.iter()) else { return Ok(None) };
        let steps_to_draw = budget.left().saturating_mul(STEPS_TO_DRAW);
        let mut extrapolation = Extrapolation::after(TRIAL_STEPS.min(budget.left() / TRIAL_SHARE));
        let mut traceback = Traceback::new(sweep, memory);
        let Traceback { sweep, tables } = &mut traceback;
        while !tables.front.is_finished() {
            if tables.advance(sweep, budget).is_err()
                || extrapolation.looks_too_long(sweep, &tables.front, budget.left())
            {
                return Ok(None);
            }
        }
        match tables.front.outcome() {
            Ok(_) => Ok((tables.steps_back() <= steps_to_draw).then_some(Self(traceback))),
            Err(rank) => Err(Reason::Search { cell: board.cell(sweep.spots[rank]) }),
        }
    }

    pub(super) fn draw<R: Rng + ?Sized>(&mut self, board: &Board, rng: &mut R) -> Laid {
        loop {
            if let Some(laid) = self.try_to_draw(board, rng) {
                return laid;
            }
        }
    }

    /// `None` if the rounding of the weights calls the draw off.
    fn try_to_draw<R: Rng + ?Sized>(&mut self, board: &Board, rng: &mut R) -> Option<Laid> {
        let Self(traceback) = self;
        let mut laid = board.array();
        let (mut choices, mut weights) = (Vec::new(), Vec::new());
        let mut frontier = 0;
        for rank in (0..traceback.sweep.len()).rev() {
            choices.clear();
            let found =
                traceback.predecessors(rank, frontier, &mut Budget::unlimited(), &mut choices);
            found.expect("the steps have no limit");
            weights.clear();
            weights.extend(choices.iter().map(|choice| choice.tally));
            let chosen = choices[Weight::choose(&weights, rng)?];
            if let Some((spot, way)) = chosen.piece {
                board.lay(&mut laid, spot, way);
            }
            frontier = chosen.frontier;
        }
        Some(laid)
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

    fn uniform<const BITS: u32>(board: &Board, memory: usize) -> Result<Uniform<BITS>, Reason> {
        Uniform::new(board, &Parts::of(board), &mut Budget::unlimited(), memory).map(Option::unwrap)
    }

    /// With weights this coarse most sums are rounded, so the draws are even only if just the right
    /// share of them is called off.
    #[test]
    fn rounding_favours_no_tiling() {
        const TILINGS: usize = 170;
        const EACH: usize = 100;
        let board = Board::new(&Region::rectangle(3, 6).unwrap(), Pieces::All);
        let mut uniform = uniform::<2>(&board, usize::MAX).unwrap();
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
    fn a_long_strip_is_given_up_early() {
        let board = Board::new(&Region::rectangle(9000, 8).unwrap(), Pieces::All);
        let mut budget = Budget::new(10_000_000);
        let uniform = Uniform::<32>::new(&board, &Parts::of(&board), &mut budget, usize::MAX);
        assert!(uniform.unwrap().is_none() && budget.left() > 9_500_000, "{budget:?}");
    }

    #[test]
    fn names_the_part_that_has_no_tiling() {
        let region = Region::rectangle(3, 6).unwrap().without([(0, 2), (1, 2), (2, 2)]);
        let board = Board::new(&region, Pieces::L);
        let none = uniform::<32>(&board, usize::MAX).err();
        assert!(matches!(none, Some(Reason::Search { cell }) if cell.col > 2), "{none:?}");
    }

    #[test]
    fn a_draw_that_is_called_off_starts_afresh_when_few_tables_are_kept() {
        let board = Board::new(&Region::rectangle(15, 3).unwrap(), Pieces::All);
        let draws = [usize::MAX, 4500].map(|memory| {
            let mut uniform = uniform::<3>(&board, memory).unwrap();
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            (uniform.0.tables.steps_back(), [(); 20].map(|()| uniform.draw(&board, &mut rng)))
        });
        let [(fewest_steps, expected), (steps, drawn)] = draws;
        assert!(steps > fewest_steps);
        assert_eq!(drawn, expected);
    }
}
