//! The throws that a team has yet to spend.

use core::fmt;
use core::iter::repeat_n;

use crate::Throw;

/// The throws that a team holds and has yet to spend. A nak is never held.
///
/// ```
/// use yut_core::{Pool, Throw};
///
/// let pool = Pool::from([Throw::Mo, Throw::Gae, Throw::Mo]);
/// assert_eq!((pool.len(), pool.count(Throw::Mo)), (3, 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pool {
    /// By throw.
    counts: [u32; Throw::ALL.len()],
    /// The throws whose count is not 0.
    held: ThrowSet,
}

/// A set of throws: the lowest bit of byte `n` stands for the throw with index `n`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThrowSet(pub(crate) u64);

impl ThrowSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn of(throw: Throw) -> Self {
        if matches!(throw, Throw::Nak) { Self::EMPTY } else { Self(1 << (8 * throw.index())) }
    }
}

impl Pool {
    /// Whether the team holds no throw.
    pub const fn is_empty(&self) -> bool {
        self.held.0 == 0
    }

    /// How many throws the team holds.
    pub fn len(&self) -> usize {
        self.counts.iter().map(|&count| count as usize).sum()
    }

    /// Whether the team holds `throw`.
    #[inline]
    pub const fn contains(&self, throw: Throw) -> bool {
        self.held.0 & ThrowSet::of(throw).0 != 0
    }

    /// How many times the team holds `throw`.
    pub const fn count(&self, throw: Throw) -> usize {
        if self.contains(throw) { self.counts[throw.index()] as usize } else { 0 }
    }

    /// The throws, with repeats, in the order of [`Throw::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = Throw> + Clone + use<> {
        let pool = *self;
        Throw::ALL.into_iter().flat_map(move |throw| repeat_n(throw, pool.count(throw)))
    }

    #[inline]
    pub(crate) const fn held(&self) -> ThrowSet {
        self.held
    }

    #[inline]
    pub(crate) fn add(&mut self, throw: Throw) {
        if let Some(count) = self.counts.get_mut(throw.index()) {
            *count = count.saturating_add(1);
            self.held.0 |= ThrowSet::of(throw).0;
        }
    }

    /// Takes out a throw that the pool holds.
    #[inline]
    pub(crate) fn spend(&mut self, throw: Throw) {
        self.counts[throw.index()] -= 1;
        self.held.0 ^= ThrowSet::of(throw).0 * u64::from(self.counts[throw.index()] == 0);
    }
}

impl FromIterator<Throw> for Pool {
    fn from_iter<I: IntoIterator<Item = Throw>>(throws: I) -> Self {
        let mut pool = Self::default();
        throws.into_iter().for_each(|throw| pool.add(throw));
        pool
    }
}

impl<const N: usize> From<[Throw; N]> for Pool {
    fn from(throws: [Throw; N]) -> Self {
        throws.into_iter().collect()
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Throw::ALL.into_iter().filter(|&throw| self.contains(throw));
        f.debug_map().entries(held.map(|throw| (throw, self.count(throw)))).finish()
    }
}
