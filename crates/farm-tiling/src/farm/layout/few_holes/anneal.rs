//! Reroutes a flow over fewer fences, by simulated annealing.
//!
//! Sending one or two cells in a circle round a post keeps every field balanced, and such turns
//! lead from any flow to any other. A turn is kept if it drills no more holes, or, while the
//! search is hot, now and then even if it does.
//!
//! ```text
//!       ←  up
//! ↓ left + right ↑        Posts of one colour share no fence, so all of them turn at once,
//!     down  →             in a loop over bytes that the compiler vectorises.
//! ```

use alloc::vec::Vec;

use super::flow::Flow;
use crate::lcg::Lcg;

/// Twice as many would save less than one hole in a hundred.
const SWEEPS: usize = 10_000;
/// The last sweeps, which keep no turn for the worse.
const COLD_SWEEPS: usize = SWEEPS / 20;
/// The chance, in 256ths, that the first sweep keeps a turn that adds a hole.
const FIRST_TEMPERATURE: usize = 32;
/// Each half sweep reads the same random bytes, from one of this many starting points.
const NOISE_OFFSETS: usize = 4096;

impl Flow {
    pub(super) fn anneal(&mut self) {
        let stride = self.stride;
        // The posts from the second row to the last but one, by colour.
        let posts = [0, 1].map(|colour| (stride + 1 + colour..self.rows * stride).step_by(2));
        let is_inner = |post| (1..self.cols).contains(&(post % stride));
        let inner = posts.map(|posts| posts.map(is_inner).collect::<Vec<_>>());
        let mut random = Lcg::default();
        let noise: Vec<_> =
            (0..inner[0].len() + NOISE_OFFSETS).map(|_| random.below(256) as u8).collect();
        for left in (0..SWEEPS).rev() {
            let temperature = (FIRST_TEMPERATURE * left.saturating_sub(COLD_SWEEPS))
                .div_ceil(SWEEPS - COLD_SWEEPS);
            for (colour, inner) in inner.iter().enumerate() {
                let [even, odd] = &mut self.colours;
                let (own, other) = if colour == 0 { (even, odd) } else { (odd, even) };
                let first = stride + 1 + colour;
                turn_posts(
                    &mut own.eastward[first / 2..],
                    &mut other.southward[(first - 1) / 2..],
                    &mut own.southward[first / 2..],
                    &mut other.eastward[(first - stride) / 2..],
                    inner,
                    &noise[random.below(NOISE_OFFSETS)..],
                    temperature as u8,
                );
            }
        }
    }
}

/// Tries a random turn round each `inner` post, given the flows through its four fences.
///
/// The slices are separate arguments so that the compiler knows that they do not overlap.
#[inline(never)]
fn turn_posts(
    down: &mut [u8],
    left: &mut [u8],
    right: &mut [u8],
    up: &mut [u8],
    inner: &[bool],
    noise: &[u8],
    temperature: u8,
) {
    let squared = ((u16::from(temperature) * u16::from(temperature)) >> 8) as u8;
    let fences = down.iter_mut().zip(left).zip(right.iter_mut().zip(up));
    for (((down, left), (right, up)), (&inner, &noise)) in fences.zip(inner.iter().zip(noise)) {
        let with = 1 + (noise & 1);
        let against = 3 - with;
        let turn = [(down, with), (left, with), (right, against), (up, against)];
        // A turn drills every fence that had no flow, and closes those whose flow it cancels.
        let drilled: u8 = turn.iter().map(|(flow, _)| u8::from(**flow == 0)).sum();
        let closed: u8 = turn.iter().map(|(flow, more)| u8::from(**flow == 3 - more)).sum();
        // The Metropolis rule: two more holes pass with the square of the chance of one.
        let slack = u8::from(noise < temperature) + u8::from(noise < squared);
        // 2 if the turn is kept, or else 0. As a condition it would take a quarter longer.
        let most = 2 * (closed + slack + 1).saturating_sub(drilled).min(inner.into());
        for (flow, more) in turn {
            *flow = add(*flow, more.min(most));
        }
    }
}

/// `(a + b) % 3` for a sum below 6, without a division.
fn add(a: u8, b: u8) -> u8 {
    (a + b).min((a + b).wrapping_sub(3))
}
