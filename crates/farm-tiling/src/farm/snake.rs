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
    let mut field = 0;
    let mut entry = Side::West;
    let mut heading = Side::South;
    let mut still_ahead = rows;
    (0..rows * cols).map(move |_| {
        still_ahead -= 1;
        let exit = if still_ahead == 0 { Side::East } else { heading };
        if still_ahead == 0 {
            heading = heading.opposite();
            still_ahead = rows;
        }
        let step = Step { field, entry, exit };
        field = exit.behind(field, cols);
        entry = exit.opposite();
        step
    })
}
