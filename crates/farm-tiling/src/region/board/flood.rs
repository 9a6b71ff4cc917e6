//! Flood fill, which is breadth-first search from some spots.

use alloc::vec::Vec;

use super::Spot;

/// Appends `roots` to `found`, and then all that they lead to by way of `neighbours`, nearest first.
///
/// It enters only spots whose `depth` is 0, and sets that to one more than the distance from the
/// nearest root. It stops early once `found` holds `enough` spots.
pub(crate) fn flood<Spots: IntoIterator<Item = Spot>>(
    roots: impl IntoIterator<Item = Spot>,
    neighbours: impl Fn(Spot) -> Spots,
    enough: usize,
    depth: &mut [u32],
    found: &mut Vec<Spot>,
) {
    let mut enter = |spot: Spot, from: Option<Spot>, found: &mut Vec<Spot>| {
        if depth[spot] == 0 {
            depth[spot] = from.map_or(0, |from| depth[from]) + 1;
            found.push(spot);
        }
    };
    let mut done = found.len();
    roots.into_iter().for_each(|root| enter(root, None, found));
    while let Some(&spot) = found.get(done)
        && found.len() < enough
    {
        neighbours(spot).into_iter().for_each(|next| enter(next, Some(spot), found));
        done += 1;
    }
}
