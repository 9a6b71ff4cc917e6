//! The throws that a team has yet to spend.

use core::fmt;
use core::iter::repeat_n;

use crate::Throw;

/// The throws that a team holds and has yet to spend. A nak is never held. Its text is their names, or
/// `nothing`.
///
/// ```
/// use yut_core::{Pool, Throw};
///
/// let pool = Pool::from([Throw::Mo, Throw::Gae, Throw::Mo]);
/// assert_eq!((pool.len(), pool.count(Throw::Mo)), (3, 2));
/// assert_eq!(pool.to_string(), "gae mo mo");
/// assert_eq!("모, 개, 모".parse(), Ok(pool));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pool {
    /// By throw.
    counts: [u32; Throw::ALL.len()],
    /// The throws whose count is not 0.
    held: ThrowSet,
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
        if self.counts[throw.index()] == 0 {
            self.held.0 &= !ThrowSet::of(throw).0;
        }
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

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut throws = self.iter();
        f.write_str(throws.next().map_or("nothing", Throw::romanised))?;
        throws.try_for_each(|throw| write!(f, " {throw}"))
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Throw::ALL.into_iter().filter(|&throw| self.contains(throw));
        f.debug_map().entries(held.map(|throw| (throw, self.count(throw)))).finish()
    }
}

/// A byte for each throw, by index: all ones if the throw is in the set, or else zero. That is the
/// layout of [`Moves`](crate::Moves), so the set selects from such a list in one step.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThrowSet(u64);

impl ThrowSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn of(throw: Throw) -> Self {
        Self(0xff << (8 * throw.index()))
    }

    /// A byte for each throw as one word, with those of the throws outside the set cleared.
    pub(crate) const fn keep(self, by_throw: [u8; 8]) -> u64 {
        self.0 & u64::from_le_bytes(by_throw)
    }
}
