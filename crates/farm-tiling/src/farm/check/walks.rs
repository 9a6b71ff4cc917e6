//! Finds roughly where a plan first goes wrong, without following any group of letters.
//!
//! Count the walks of two steps from a cell, over equal letters that touch. In a tromino there are
//! two from every cell. In any other group, the first cell or one next to it has more or fewer.
//!
//! ```text
//! letters     a a a    b b    c c c c
//! one step    1 2 1    1 1    1 2 2 1
//! two steps   2 2 2    1 1    2 3 3 2
//! ```
//!
//! The counts are sums of shifted slices, which the compiler vectorises.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;

use super::mark::Mark;

/// The counts for so many rows stay in the cache.
const ROWS_AT_A_TIME: usize = 32;

/// The first place that should be watered, and does not have two walks.
pub(super) fn first_suspect(marks: &[Mark], stride: usize) -> Option<usize> {
    let band_len = ROWS_AT_A_TIME * stride;
    let reach = 2 * stride;
    (0..).step_by(band_len).zip(marks.chunks(band_len)).find_map(|(start, band)| {
        let lead = reach.min(start);
        let around = &marks[start - lead..marks.len().min(start + band_len + reach)];
        let watered: Vec<u8> = around.iter().map(|mark| mark.has(Mark::LETTER).into()).collect();
        let walks = step(around, stride, &step(around, stride, &watered));
        let mut suspects =
            zip(band, &walks[lead..]).map(|(mark, &walks)| !mark.has(Mark::BLOCKED) & (walks != 2));
        // A search that may stop early is not vectorised.
        suspects.clone().fold(false, |any, suspect| any | suspect).then_some(())?;
        Some(start + suspects.position(|suspect| suspect)?)
    })
}

/// From the walks of some length that start in each place, those that are a step longer.
fn step(marks: &[Mark], stride: usize, walks: &[u8]) -> Vec<u8> {
    let mut longer = vec![0; marks.len()];
    for (distance, fence) in [(1, Mark::FENCE_RIGHT), (stride, Mark::FENCE_BELOW)] {
        let joined = zip(marks, &marks[distance..])
            .map(|(near, &far)| near.has_letter_of(far) & !near.has(fence));
        for (from, to) in [(0, distance), (distance, 0)] {
            for ((sum, &onward), joined) in
                zip(&mut longer[from..], &walks[to..]).zip(joined.clone())
            {
                *sum += onward * u8::from(joined);
            }
        }
    }
    longer
}
