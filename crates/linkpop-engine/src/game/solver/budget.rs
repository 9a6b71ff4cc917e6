//! Limits on work, and what each operation of the solver and the dealer costs.

use core::ops::{Add, AddAssign, Mul};

/// How much work a search may do. It is not time, so a verdict is the same on every machine.
///
/// A unit takes about as long on every kind of board: a microsecond on a desktop computer, which is a
/// position or two of an 8 × 18 deal. Needs the feature `game`.
///
/// ```
/// # use linkpop_engine::{Board, Budget, Verdict};
/// let board: Board = "AS AS AS BS\nCS CS BS AS".parse()?;
/// assert_eq!(board.solve(Budget(0)), Verdict::Unknown);
/// assert_eq!(board.solve(Budget(100)).pops().len(), 4);
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget(pub u64);

impl Budget {
    /// The work at which a [`hint`](crate::Game::hint), a solvable deal or a reshuffle stops, once the
    /// step in hand is done. A player does not feel it as a wait after a click.
    pub const CLICK: Self = Self(40_000);
}

/// 3,000,000 units, which take a few seconds.
impl Default for Budget {
    fn default() -> Self {
        Self(3_000_000)
    }
}

/// An amount of work, in thousandths of a [`Budget`]'s unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) struct Work(u64);

/// The costs are rounded from a least-squares fit to running times, over boards of all modes and sizes.
impl Work {
    /// Looking at a pair in a list.
    pub(in crate::game) const PAIR: Self = Self(1);
    /// Looking at a block, or taking it off a train.
    pub(in crate::game) const BLOCK: Self = Self(2);
    /// Finding out whether two blocks link.
    pub(in crate::game) const ROUTE: Self = Self(4);
    /// What a route costs more in a relaxation, whose branches are hard to predict.
    pub(super) const RELAXATION: Self = Self(6);
    /// Rating and sorting a legal pop.
    pub(super) const CANDIDATE: Self = Self(70);
    /// Reading or writing a chunk of a board.
    pub(super) const CHUNK: Self = Self(15);
    /// Looking a position up, to see whether it is new.
    pub(super) const LOOK_UP: Self = Self(30);
    /// Playing a pop on a whole board.
    pub(in crate::game) const POP: Self = Self(300);
    /// Storing a position, and coming back to it.
    pub(super) const POSITION: Self = Self(350);

    pub(in crate::game) fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(in crate::game) fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl From<Budget> for Work {
    fn from(budget: Budget) -> Self {
        Self(budget.0.saturating_mul(1000))
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Work {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<usize> for Work {
    type Output = Self;

    #[inline(always)]
    fn mul(self, count: usize) -> Self {
        Self(self.0 * count as u64)
    }
}
