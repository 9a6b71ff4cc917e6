/// A fixed stream of arbitrary choices, so that a search needs no seed and always runs alike.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    /// A number below `sides`, from the high bits of a linear congruential generator.
    pub(super) fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * sides as u64) >> 32) as usize
    }
}
