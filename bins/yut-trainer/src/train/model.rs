//! The player's net in floating point, and its gradient by back-propagation.

use fearless_simd::Simd;
use rand::Rng;
use yut_player::training::{
    INPUT_UNIT, NARROW, SEATS, for_each_input, rows_after, softmax, sparse_rows,
};

use super::layer::Layer;
use super::self_play::Sample;

/// The last layer is padded to a whole vector.
const LAST: usize = 16;

/// The player's wide sums saturate at 8, so they are pushed back from well before that.
const SAFE_SUM: f32 = 6.0;

pub(super) struct Model<const WIDE: usize> {
    wide: Layer<WIDE>,
    second: Layer<NARROW>,
    third: Layer<NARROW>,
    last: Layer<LAST>,
}

impl<const WIDE: usize> Model<WIDE> {
    /// A net with random weights, for up to `teams` teams. Later layers are frozen sooner, as the
    /// wide one has the most weights to make up for them with.
    pub(super) fn new(teams: usize, rng: &mut impl Rng) -> Self {
        Self {
            wide: Layer::new(sparse_rows(teams), 0.2, 0.88..0.99, rng),
            second: Layer::new(rows_after(WIDE), 0.2, 0.82..0.97, rng),
            third: Layer::new(rows_after(NARROW), 0.3, 0.75..0.85, rng),
            last: Layer::new(rows_after(NARROW), 0.1, 0.7..0.8, rng),
        }
    }

    /// Adds the gradient of the cross-entropy between the net's chances and the sample's.
    #[inline(always)]
    pub(super) fn add_gradient<S: Simd>(&mut self, simd: S, sample: &Sample) {
        let Sample { inputs, target_by_seat, weight, .. } = sample;
        let totals = inputs.totals();
        let sparse = inputs.sparse().iter();
        let sparse =
            sparse.map(|&(row, amount)| (usize::from(row), f32::from(amount) / INPUT_UNIT));

        let mut wide = [0.0; WIDE];
        for (row, amount) in sparse.clone() {
            self.wide.forward(simd, row, amount, &mut wide);
        }
        let second = forward(simd, &self.second, &wide, totals);
        let third = forward(simd, &self.third, &second, totals);
        let scores = forward(simd, &self.last, &third, totals);
        let chances = softmax(std::array::from_fn(|seat| scores[seat]), inputs.teams);

        let mut slopes = [0.0; LAST];
        (0..SEATS).for_each(|seat| slopes[seat] = weight * (chances[seat] - target_by_seat[seat]));
        let slopes = backward(simd, &mut self.last, &third, totals, &slopes);
        let slopes = backward(simd, &mut self.third, &second, totals, &slopes);
        let mut slopes = backward(simd, &mut self.second, &wide, totals, &slopes);
        for (slope, sum) in slopes.iter_mut().zip(wide) {
            *slope += 0.01 * (sum - sum.clamp(-SAFE_SUM, SAFE_SUM));
        }
        for (row, amount) in sparse {
            self.wide.add_gradient(simd, row, amount, &slopes);
        }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, done: f32) {
        self.wide.step(rate, done);
        self.second.step(rate, done);
        self.third.step(rate, done);
        self.last.step(rate, done);
    }

    /// The weights as the player stores them.
    #[inline(always)]
    pub(super) fn stored(&self) -> Vec<i8> {
        let mut stored = Vec::new();
        self.wide.store(WIDE, &mut stored);
        self.second.store(NARROW, &mut stored);
        self.third.store(NARROW, &mut stored);
        self.last.store(SEATS, &mut stored);
        stored
    }
}

#[inline(always)]
fn forward<S: Simd, const N: usize>(
    simd: S,
    layer: &Layer<N>,
    below: &[f32],
    totals: &[f32],
) -> [f32; N] {
    let mut sums = [0.0; N];
    for_each_input(
        simd,
        below,
        totals,
        #[inline(always)]
        |row, amount| layer.forward(simd, row, amount, &mut sums),
    );
    sums
}

/// Adds to the layer's gradient, and gives the loss's slope along each of the sums `below`.
#[inline(always)]
fn backward<S: Simd, const N: usize, const BELOW: usize>(
    simd: S,
    layer: &mut Layer<N>,
    below: &[f32; BELOW],
    totals: &[f32],
    slopes: &[f32; N],
) -> [f32; BELOW] {
    let mut slopes_below = [0.0; BELOW];
    for_each_input(
        simd,
        below,
        totals,
        #[inline(always)]
        |row, amount| {
            layer.add_gradient(simd, row, amount, slopes);
            if row < BELOW / 2 {
                let slope = layer.slope(simd, row, slopes);
                slopes_below[row] = slope * below[BELOW / 2 + row];
                slopes_below[BELOW / 2 + row] = slope * below[row];
            }
        },
    );
    slopes_below
}
