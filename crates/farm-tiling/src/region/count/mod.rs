//! Counts tilings: the product, over the connected parts, of a [tally] along each.

mod tally;

use alloc::vec::Vec;
use core::fmt;

use num_bigint::BigUint;

use self::tally::Past;
use crate::region::board::Board;
use crate::region::board::parts::{Parts, first_cell};
use crate::region::find::find;
use crate::region::sweep::planner::Planner;
use crate::region::{NoTiling, Region};
use crate::{Cell, Pieces};

/// Steps spent on finding that the count is 0, which needs no memory at any width.
const STEPS_TO_RULE_OUT: u64 = 200_000;

impl Region {
    /// The bytes that [`Self::count`] may use for its tables: 256 MiB.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// The steps that [`Self::count`] may take: 2 billion, which is some tens of seconds.
    pub const DEFAULT_COUNT_BUDGET: u64 = 2_000_000_000;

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

    /// As [`Self::count`], in at most `steps` steps and with tables of about `memory` bytes at most.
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
        let board = Board::new(self, pieces);
        let parts = Parts::of(&board);
        let mut to_rule_out = STEPS_TO_RULE_OUT + 4 * self.area() as u64;
        if let Err(NoTiling::Impossible(_)) = find(&board, &parts, &mut to_rule_out) {
            return Ok(BigUint::ZERO);
        }
        // Small parts go first: if one has no tiling, a wide one does not matter.
        let mut parts: Vec<_> = parts.iter().collect();
        parts.sort_by_key(|part| part.len());
        let (mut planner, mut factors) = (Planner::new(&board), Vec::new());
        let (side, mut budget) = (hopeless_side(pieces, memory), steps);
        for part in parts {
            let hopeful = !part.iter().any(|&spot| board.has_open_square(spot, side));
            let sweep = hopeful.then(|| planner.narrowest(part)).flatten();
            let count =
                sweep.map_or(Err(Past::Memory), |sweep| tally::along(&sweep, memory, &mut budget));
            match count {
                Ok(zero) if zero == BigUint::ZERO => return Ok(zero),
                Ok(factor) => factors.push(factor),
                Err(Past::Memory) => {
                    return Err(NoCount::TooWide { cell: first_cell(&board, part), memory });
                }
                Err(Past::Budget) => return Err(NoCount::TooLong { steps }),
            }
        }
        Ok(product(factors))
    }
}

/// The side of an open square that no order of cells crosses within `memory` bytes. It refuses a
/// wide region at once, where filling the memory first would take a second or two.
fn hopeless_side(pieces: Pieces, memory: usize) -> usize {
    (6..).find(|&side| bytes_to_cross(side, pieces) > memory as f64).expect("the bytes grow")
}

/// A little less than the tables take for a square of this side, as measured.
fn bytes_to_cross(side: usize, pieces: Pieces) -> f64 {
    let (bytes, growth) = match pieces {
        Pieces::All => (20.0, 3.0),
        Pieces::L => (34.0, 2.0),
        Pieces::I => (3.7, 2.2),
    };
    (0..side).fold(bytes, |bytes, _| bytes * growth)
}

/// Multiplies in pairs, since multiplying a huge number by each small one in turn is quadratic.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 2 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}

/// The limit that a count would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum NoCount {
    /// A connected part is too wide for the memory limit.
    TooWide {
        /// The first cell of the part.
        cell: Cell,
        /// The limit, in bytes.
        memory: usize,
    },
    /// The budget ran out, or would at the pace so far.
    TooLong {
        /// The budget.
        steps: u64,
    },
}

impl fmt::Display for NoCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooWide { cell, memory } => {
                write!(f, "the connected part with cell {cell} is too wide to count in ")?;
                match memory {
                    ..0x10_0000 => write!(f, "{memory} bytes of memory"),
                    _ => write!(f, "{} MiB of memory", memory >> 20),
                }
            }
            Self::TooLong { steps } => {
                write!(f, "the region is too long to count in {steps} steps")
            }
        }
    }
}

impl core::error::Error for NoCount {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_that_is_refused_at_once_would_not_have_fitted() {
        for (pieces, largest) in [(Pieces::All, 11), (Pieces::L, 14), (Pieces::I, 14)] {
            for side in 6..=largest {
                let board = Board::new(&Region::rectangle(side, side).unwrap(), pieces);
                let sweep = Planner::new(&board).narrowest(&Vec::from_iter(board.spots())).unwrap();
                let (memory, mut budget) = (bytes_to_cross(side as usize, pieces), u64::MAX);
                let count = tally::along(&sweep, memory as usize, &mut budget);
                assert!(matches!(count, Err(Past::Memory)), "{pieces:?} {side}");
            }
        }
    }
}
