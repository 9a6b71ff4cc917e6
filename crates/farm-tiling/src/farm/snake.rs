//! The order in which the canonical procedure visits the fields.
//!
//! ```text
//! ↓ → ↓
//! ↓ ↑ ↓
//! → ↑ →
//! ```

use super::field::Side;

/// A field, by its place in reading order, and the fences by which the snake comes and goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) field: usize,
    pub(crate) entry: Side,
    pub(crate) exit: Side,
}

/// Down column 0, up column 1, and so on. It comes from the west and leaves to the east.
pub(crate) fn snake(rows: u32, cols: u32) -> impl Iterator<Item = Step> {
    (0..cols).flat_map(move |col| {
        let heading = if col % 2 == 0 { Side::South } else { Side::North };
        (0..rows).map(move |passed| {
            let ahead = rows - 1 - passed;
            let row = if heading == Side::South { passed } else { ahead };
            Step {
                field: (row * cols + col) as usize,
                entry: if passed == 0 { Side::West } else { heading.opposite() },
                exit: if ahead == 0 { Side::East } else { heading },
            }
        })
    })
}
