//! The mean of some samples, and how sure it is.

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    pub(super) count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, sample: f64) {
        self.count += 1;
        self.sum += sample;
        self.squares += sample * sample;
    }

    pub(super) fn get(&self) -> f64 {
        self.sum / self.count as f64
    }

    /// Half the width of the 95% interval, if the samples are independent.
    pub(super) fn margin(&self) -> f64 {
        let variance = (self.squares / self.count as f64 - self.get() * self.get()).max(0.0);
        1.96 * (variance / self.count as f64).sqrt()
    }
}
