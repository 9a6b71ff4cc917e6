//! Random numbers for searches that must give the same answer every time, on every platform.

/// Knuth's 64-bit linear congruential generator, from this seed. Only its top half is random
/// enough to use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lcg(pub(crate) u64);

impl Lcg {
    #[inline]
    pub(crate) fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 32) as u32
    }

    /// A number below `limit`, which is at least 1 and fits a `u32`.
    #[inline]
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.bits()) * limit as u64) >> 32) as usize
    }
}
