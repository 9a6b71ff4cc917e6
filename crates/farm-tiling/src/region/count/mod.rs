//! Counts tilings: the product, over the connected parts, of a [sweep](super::sweep) along each.

mod dry_run;
mod error;
mod number;

use alloc::vec::Vec;

use num_bigint::BigUint;

use self::dry_run::DryRun;
pub use self::error::NoCount;
use crate::Pieces;
use crate::region::board::Board;
use crate::region::board::parts::Parts;
use crate::region::budget::Budget;
use crate::region::precheck::precheck;
use crate::region::sweep::{Extrapolation, Limit, Planner, Sweep, Table, Threads, usable};
use crate::region::{NoTiling, Region};

/// A count that takes fewer steps than this is over too soon for a dry run to matter.
const TRIAL_STEPS: u64 = 1 << 20;

impl Region {
    /// The exact number of tilings by `pieces`. Rotations and reflections count separately.
    ///
    /// Time and memory grow about threefold with each cell of width. Width is measured across the
    /// region wherever it leads, so a thin ring or maze is narrow. Time grows with the square of the
    /// length, because the numbers lengthen too.
    ///
    /// Needs the feature `count`.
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
    /// [`Self::DEFAULT_COUNT_BUDGET`]. A region far beyond these is refused long before it gets
    /// there, but none that fits them is.
    pub fn count(&self, pieces: Pieces) -> Result<BigUint, NoCount> {
        self.count_within(pieces, Self::DEFAULT_COUNT_BUDGET, Self::DEFAULT_MEMORY)
    }

    /// As [`Self::count`], in at most `steps` steps and with tables of at most `memory` bytes.
    /// Needs the feature `count`.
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
        count(&Board::new(self, pieces), steps, memory, Threads::One)
    }

    /// As [`Self::count_within`], on the threads of the current rayon pool. Needs the feature `rayon`.
    ///
    /// The threads share `steps` and `memory`, and the result is the same on any number of them.
    /// They help where the region is wide, not where it is merely long. An allocator with a heap for
    /// each thread, such as glibc's without `MALLOC_ARENA_MAX=1`, may hold on to freed memory beyond
    /// the limit.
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
        count(&Board::new(self, pieces), steps, memory, Threads::Pool)
    }
}

fn count(board: &Board, steps: u64, memory: usize, threads: Threads) -> Result<BigUint, NoCount> {
    let mut budget = Budget::new(steps);
    let parts = Parts::of(board);
    if let Err(NoTiling::Impossible(_)) = precheck(board, &parts, &mut budget) {
        return Ok(BigUint::ZERO);
    }
    // Small parts go first: if one has no tiling, a wide one does not matter.
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_by_key(|part| part.len());
    let mut planner = Planner::new(board);
    let mut factors = Vec::new();
    for part in parts {
        let sweep = planner.best(part).ok_or(Limit::Memory);
        match sweep.and_then(|sweep| count_part(&sweep, &mut budget, memory, threads)) {
            Ok(factor) if factor == BigUint::ZERO => return Ok(BigUint::ZERO),
            Ok(factor) => factors.push(factor),
            Err(Limit::Memory) => {
                return Err(NoCount::TooWide { cell: board.cell(part[0]), memory });
            }
            Err(Limit::Steps) => return Err(NoCount::TooLong { steps }),
        }
    }
    Ok(product(factors))
}

fn count_part(
    sweep: &Sweep,
    budget: &mut Budget,
    memory: usize,
    threads: Threads,
) -> Result<BigUint, Limit> {
    let mut extrapolation = Extrapolation::after(TRIAL_STEPS);
    let mut dry_run = DryRun::new(sweep, memory);
    let mut table = Table::new(sweep);
    while !table.is_finished() {
        table.cross(sweep, threads, budget, usable(memory))?;
        // The guess refuses nothing. It only tells when a dry run is worth its time.
        if extrapolation.looks_too_long(sweep, &table, budget.left())
            && dry_run.rules_out(sweep, &table, budget.left())
        {
            return Err(Limit::Steps);
        }
    }
    Ok(table.outcome().map_or(BigUint::ZERO, number::from_words))
}

/// Multiplies in pairs, since multiplying a huge number by each small one in turn is quadratic.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 2 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}
