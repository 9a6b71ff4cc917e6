//! Lists the rectangles of one of the best dissections, each with the layer that it needs.

use alloc::vec;
use alloc::vec::Vec;

use super::dissection::Dissections;
use super::outline::Side;
use crate::noise::Noise;

/// The first three sides of each rectangle, from the inside out. With them comes the side whose
/// colour their shore must be brought to, unless the shores that it joins can have it already.
pub(super) fn rectangles(
    dissections: &Dissections<'_>,
    noise: &mut Noise,
) -> Vec<([usize; 3], Option<Side>)> {
    let sides = dissections.sides;
    let mut found = Vec::new();
    let mut stretches = vec![(0, sides.len() - 1, 0)];
    while let Some((first, last, goal)) = stretches.pop() {
        if first + 1 == last {
            continue;
        }
        let [second, third] = dissections.split(first, last, noise);
        let (facing, between) = if goal == first { (third, second) } else { (second, third) };
        let is_flat = sides[facing].colour() == sides[goal].colour();
        let middle = if is_flat { facing } else { between };
        let [before, after] = match (is_flat, goal == first) {
            (true, true) => [first, third],
            (true, false) => [second, last],
            (false, _) => [first, last],
        };
        stretches.extend([(first, second, before), (second, third, middle), (third, last, after)]);
        found.push(([first, second, third], (!is_flat).then_some(sides[goal])));
    }
    found
}
