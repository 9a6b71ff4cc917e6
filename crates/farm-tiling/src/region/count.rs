//! Counts tilings: the product, over the connected parts, of a [tally] along each.

use std::fmt;

use num_bigint::BigUint;

use super::board::Board;
use super::find::find;
use super::parts::{Parts, first_cell};
use super::planner::Planner;
use super::{NoTiling, Region, tally};
use crate::{Cell, Pieces};

/// Steps spent on finding that the count is 0, which needs no memory at any width.
const STEPS_TO_RULE_OUT: u64 = 200_000;

impl Region {
    /// The bytes that [`Self::count`] may use for its tables: 256 MiB.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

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
    /// Fails if a part is too wide for [`Self::DEFAULT_MEMORY`].
    pub fn count(&self, pieces: Pieces) -> Result<BigUint, TooWide> {
        self.count_within(pieces, Self::DEFAULT_MEMORY)
    }

    /// As [`Self::count`], with tables of about `memory` bytes at most.
    ///
    /// # Errors
    ///
    /// Fails if a part is too wide for that.
    pub fn count_within(&self, pieces: Pieces, memory: usize) -> Result<BigUint, TooWide> {
        let board = Board::new(self, pieces);
        let parts = Parts::of(&board);
        let mut steps = STEPS_TO_RULE_OUT + 4 * self.area() as u64;
        if let Err(NoTiling::Impossible(_)) = find(&board, &parts, &mut steps) {
            return Ok(BigUint::ZERO);
        }
        // Small parts go first: if one has no tiling, a wide one does not matter.
        let mut parts: Vec<_> = parts.iter().collect();
        parts.sort_by_key(|part| part.len());
        let (mut planner, mut factors) = (Planner::new(&board), Vec::new());
        let side = hopeless_side(pieces, memory);
        for part in parts {
            let hopeful = !part.iter().any(|&spot| board.has_open_square(spot, side));
            let sweep = hopeful.then(|| planner.narrowest(part)).flatten();
            let count = sweep.and_then(|sweep| tally::along(&sweep, memory));
            match count.ok_or_else(|| TooWide { cell: first_cell(&board, part), memory })? {
                zero if zero == BigUint::ZERO => return Ok(zero),
                factor => factors.push(factor),
            }
        }
        Ok(product(factors))
    }
}

/// The side of an open square that no order of cells crosses within `memory` bytes. It refuses a
/// wide region at once, where filling the memory first would take a second or two.
fn hopeless_side(pieces: Pieces, memory: usize) -> usize {
    // Across a square, there are at least this many times more frontiers for each cell of width.
    let growth = if pieces == Pieces::All { 3 } else { 2 };
    (memory / 16).max(1).ilog(growth) as usize + 2
}

/// Multiplies in pairs, since multiplying a huge number by each small one in turn is quadratic.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 2 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}

/// A connected part of a region is too wide to count within the memory limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TooWide {
    /// The first cell of the part.
    pub cell: Cell,
    /// The limit, in bytes.
    pub memory: usize,
}

impl fmt::Display for TooWide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the connected part with cell {} is too wide to count in ", self.cell)?;
        match self.memory {
            bytes @ ..0x10_0000 => write!(f, "{bytes} bytes of memory"),
            bytes => write!(f, "{} MiB of memory", bytes >> 20),
        }
    }
}

impl std::error::Error for TooWide {}
