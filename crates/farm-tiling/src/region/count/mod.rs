//! Counts tilings: the product, over the connected parts, of a [sweep](super::sweep) along each.

mod error;
mod number;

use alloc::vec::Vec;

use num_bigint::BigUint;

pub use self::error::NoCount;
use self::number::Number;
use crate::Pieces;
use crate::region::board::Board;
use crate::region::board::parts::{Parts, first_cell};
use crate::region::sweep::brief::search_briefly;
use crate::region::sweep::meter::{Limit, Threads};
use crate::region::sweep::table::Pass;
use crate::region::sweep::{Limits, Planner};
use crate::region::{NoTiling, Region};

impl Region {
    /// The exact number of tilings by `pieces`. Rotations and reflections count separately.
    ///
    /// Time and memory grow about threefold with each cell of width. Width is measured across the
    /// region wherever it leads, so a thin ring or maze is narrow. Time grows with the square of the
    /// length, because the numbers lengthen too.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::Region;
    ///
    /// assert_eq!(Region::rectangle(6, 9)?.count(Pieces::All)?.to_string(), "45832761");
    /// assert!(Region::rectangle(60, 90)?.count(Pieces::All).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a part is too wide for [`Self::DEFAULT_MEMORY`], or the region too long for
    /// [`Self::DEFAULT_COUNT_BUDGET`]. Most such regions are refused long before they get there.
    pub fn count(&self, pieces: Pieces) -> Result<BigUint, NoCount> {
        self.count_within(pieces, Self::DEFAULT_COUNT_BUDGET, Self::DEFAULT_MEMORY)
    }

    /// As [`Self::count`], in at most `steps` steps and with tables of at most `memory` bytes.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{NoCount, Region};
    ///
    /// let region = Region::rectangle(9, 9)?;
    /// assert_eq!(region.count_within(Pieces::I, 1 << 20, 1 << 20), Ok(37_160_u32.into()));
    /// let cramped = region.count_within(Pieces::I, 1 << 20, 1000);
    /// assert!(matches!(cramped, Err(NoCount::TooWide { .. })));
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a part is too wide or the region too long for that.
    pub fn count_within(
        &self,
        pieces: Pieces,
        steps: u64,
        memory: usize,
    ) -> Result<BigUint, NoCount> {
        count(&Board::new(self, pieces), Limits { steps, memory }, Threads::One)
    }

    /// As [`Self::count_within`], on the threads of the current rayon pool.
    ///
    /// The threads share `steps` and `memory`, and the result is the same on any number of them.
    /// They help where the region is wide, not where it is merely long. An allocator with a heap for
    /// each thread may hold on to freed memory beyond the limit.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::Region;
    ///
    /// let region = Region::rectangle(9, 12)?;
    /// let count = region.count_parallel(Pieces::All, u64::MAX, Region::DEFAULT_MEMORY)?;
    /// assert_eq!(count.to_string(), "20574308184277971");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a part is too wide or the region too long for the limits.
    #[cfg(feature = "rayon")]
    pub fn count_parallel(
        &self,
        pieces: Pieces,
        steps: u64,
        memory: usize,
    ) -> Result<BigUint, NoCount> {
        count(&Board::new(self, pieces), Limits { steps, memory }, Threads::Pool)
    }
}

fn count(board: &Board, limits: Limits, threads: Threads) -> Result<BigUint, NoCount> {
    let Limits { steps, memory } = limits;
    let mut left = limits;
    let parts = Parts::of(board);
    if let Err(NoTiling::Impossible(_)) = search_briefly(board, &parts, &mut left.steps) {
        return Ok(BigUint::ZERO);
    }
    // Small parts go first: if one has no tiling, a wide one does not matter.
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_by_key(|part| part.len());
    let mut planner = Planner::new(board);
    let mut factors = Vec::new();
    for part in parts {
        let total = planner
            .within(part, memory)
            .ok_or(Limit::Memory)
            .and_then(|sweep| Pass { sweep: &sweep, threads }.run::<Number>(&mut left, |_, _| {}));
        match total {
            Ok(Some(words)) => factors.push(Number::read(&words)),
            Ok(None) => return Ok(BigUint::ZERO),
            Err(Limit::Memory) => {
                return Err(NoCount::TooWide { cell: first_cell(board, part), memory });
            }
            Err(Limit::Steps) => return Err(NoCount::TooLong { steps }),
        }
    }
    Ok(product(factors))
}

/// Multiplies in pairs, since multiplying a huge number by each small one in turn is quadratic.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 2 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_that_is_refused_at_once_would_not_have_fitted() {
        for (pieces, largest) in [(Pieces::All, 12), (Pieces::L, 18), (Pieces::I, 17)] {
            for side in 6..=largest {
                let board = Board::new(&Region::rectangle(side, side).unwrap(), pieces);
                let part = Vec::from_iter(board.spots());
                let mut planner = Planner::new(&board);
                let sweep = planner.within(&part, usize::MAX).unwrap();
                let mut memory = 1 << 24;
                while planner.within(&part, memory).is_some() {
                    memory -= memory / 32;
                }
                let pass = Pass { sweep: &sweep, threads: Threads::One };
                let total = pass.run::<Number>(&mut Limits { steps: u64::MAX, memory }, |_, _| {});
                assert_eq!(total, Err(Limit::Memory), "{pieces:?} {side}");
            }
        }
    }
}
