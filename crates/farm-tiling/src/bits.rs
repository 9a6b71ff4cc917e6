//! Bit masks as sets.

use core::iter;

/// The positions of the ones in `mask`, lowest first.
#[inline]
pub(crate) fn set_bits(mask: impl Into<u64>) -> impl Iterator<Item = u32> + Clone {
    let mut left: u64 = mask.into();
    iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros())?;
        left &= left - 1;
        Some(lowest)
    })
}
