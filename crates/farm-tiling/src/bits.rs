//! Bit masks as sets.

/// The positions of the ones in `mask`, lowest first.
pub(crate) fn set_bits(mask: impl Into<u64>) -> SetBits {
    SetBits(mask.into())
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SetBits(u64);

impl Iterator for SetBits {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let lowest = self.0.lowest_one()?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
