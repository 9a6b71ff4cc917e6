//! Rules pieces out by cut vertices, which Hopcroft and Tarjan's depth-first search finds in linear time.
//!
//! A cut vertex is a door: a cell that alone joins a room to the rest of its part. The piece on it must
//! leave the room a multiple of 3 cells.
//!
//! ```text
//! . . # . . .
//! . . D . . .      the left room has 4 cells, so the piece on D takes exactly one of them
//! ```
//!
//! Clause learning is poor at counting, and would have to try every way to fill the room.

use alloc::vec;
use alloc::vec::Vec;

use crate::region::board::{Board, Spot};

/// A cell on the path of a depth-first search, which numbers the cells as it meets them.
struct Visit {
    spot: Spot,
    sides_tried: u8,
    /// The low-link: the lowest number beside this cell or any that was reached through it.
    lowest: u32,
}

/// The pieces of `part` that no tiling uses because of a door, sorted. Fails with a door that has
/// no other piece. `numbers` runs beside the board, and is all 0 before and after.
pub(super) fn misfits(
    board: &Board,
    part: &[Spot],
    numbers: &mut [u32],
) -> Result<Vec<[Spot; 3]>, Spot> {
    let mut misfits = Vec::new();
    let mut hopeless = None;
    let mut count = 1;
    numbers[part[0]] = count;
    let mut path = vec![Visit { spot: part[0], sides_tried: 0, lowest: count }];
    while let Some(visit) = path.last_mut() {
        if let Some(&next) = board.around(visit.spot).get(usize::from(visit.sides_tried)) {
            visit.sides_tried += 1;
            if numbers[next] != 0 {
                visit.lowest = visit.lowest.min(numbers[next]);
            } else if board.open[next] {
                count += 1;
                numbers[next] = count;
                path.push(Visit { spot: next, sides_tried: 0, lowest: count });
            }
        } else if let (Some(left), Some(door)) = (path.pop(), path.last_mut()) {
            door.lowest = door.lowest.min(left.lowest);
            if left.lowest == numbers[door.spot] {
                let room = numbers[left.spot]..count + 1;
                let taken = |piece: &[Spot; 3]| {
                    piece.iter().filter(|&&spot| room.contains(&numbers[spot])).count()
                };
                let pieces = board.ways(door.spot).map(|way| board.piece(door.spot, way));
                let before = misfits.len();
                misfits.extend(pieces.filter(|piece| taken(piece) != room.len() % 3));
                if misfits.len() - before == board.ways(door.spot).count() {
                    hopeless.get_or_insert(door.spot);
                }
            }
        }
    }
    part.iter().for_each(|&spot| numbers[spot] = 0);
    misfits.sort_unstable();
    hopeless.map_or(Ok(misfits), Err)
}
