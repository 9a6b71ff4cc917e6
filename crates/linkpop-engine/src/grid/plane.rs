use core::ops::{Index, IndexMut};

use fearless_simd::{Level, prelude::*, u8x32};

use super::spot::{AREA, SIDE, Spot};

/// The widest vectors that this processor has, or without `std`, that the target promises.
#[inline]
pub(crate) fn simd_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// A value for each spot, with the rows aligned for vector loads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(crate) struct Plane<T>(pub(super) [T; AREA]);

impl<T> Plane<T> {
    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[T; SIDE] {
        &self.0.as_chunks().0[row]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [T; SIDE] {
        &mut self.0.as_chunks_mut().0[row]
    }
}

impl Plane<u8> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S, row: usize) -> u8x32<S> {
        u8x32::load_array_ref(simd, self.row(row))
    }
}

impl<T> Index<Spot> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}
