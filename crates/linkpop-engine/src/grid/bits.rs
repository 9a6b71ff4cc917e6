//! One row or column of the grid as a `u32`, with a bit for each of its cells.

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut line: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || (line != 0).then(|| take_lowest(&mut line)))
}

/// Clears the lowest set bit, and returns its position.
#[inline]
pub(crate) const fn take_lowest(line: &mut u32) -> usize {
    let at = lowest(*line);
    *line &= line.wrapping_sub(1);
    at
}

/// The position of the lowest set bit, or 0 if there is none.
#[inline]
pub(crate) const fn lowest(line: u32) -> usize {
    line.trailing_zeros() as usize % 32
}

/// The position of the highest set bit, or 0 if there is none.
#[inline]
pub(crate) const fn highest(line: u32) -> usize {
    (line | 1).ilog2() as usize
}

/// The bits before position `at`.
#[inline]
pub(crate) const fn before(at: usize) -> u32 {
    !(u32::MAX << at)
}

/// The bits after position `at`.
#[inline]
pub(crate) const fn after(at: usize) -> u32 {
    (u32::MAX - 1) << at
}

/// The bits strictly between two positions, given in either order.
#[inline]
pub(crate) const fn between(a: usize, b: usize) -> u32 {
    after(a) & before(b) | after(b) & before(a)
}

/// Position `at` and the clear bits on both sides of it, up to the nearest set ones.
///
/// ```text
/// line   #..#..@...#.
/// run    ....######..
/// ```
#[inline]
pub(crate) const fn run(line: u32, at: usize) -> u32 {
    let later = line & after(at);
    let start = highest((line & before(at)) << 1);
    later.wrapping_sub(1) & !later & !before(start)
}
