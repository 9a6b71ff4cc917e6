//! SVG pictures: a large board with named stations, and a small board for each move.
//!
//! ```text
//!   ┌───────────┬───┬───┬───┐
//!   │ the last  │ 1 │ 2 │ 3 │
//!   │ position, │ 4 │ 5 │ 6 │
//!   │ named     │ 7 │ 8 │ 9 │
//!   ├───┬───┬───┼───┼───┼───┤
//!   │10 │11 │12 │13 │ … │   │
//! ```

mod boards;
mod frame;

use alloc::format;
use alloc::string::{String, ToString};

use svg::Document;
use svg::node::element::{Definitions, Group, Rectangle};

use self::boards::{CELL, LARGE_SPAN};
use crate::{Position, Replay};

const COLUMNS: usize = 6;

/// Twice the contest's longest input. A picture of many more would be too tall to open.
const MOST_PANELS: usize = 200;

impl Position {
    /// An SVG picture of the board, with the stations' names.
    pub fn to_svg(&self) -> String {
        document(LARGE_SPAN, LARGE_SPAN).add(boards::large(*self, "윷놀이")).to_string()
    }
}

impl Replay {
    /// An SVG picture of the last position, with the stations' names, and of each move's path.
    ///
    /// Of more than 200 moves it shows the last 200, and says so.
    pub fn to_svg(&self) -> String {
        let total = self.moves().len();
        let hidden = total.saturating_sub(MOST_PANELS);
        let title = match hidden {
            0 => format!("After move {total}"),
            _ => format!("After move {total} (the last {MOST_PANELS} moves are shown)"),
        };
        let cells = (0..).map(|cell| (cell / COLUMNS, cell % COLUMNS));
        let free_cells = cells.filter(|&(row, col)| row >= LARGE_SPAN || col >= LARGE_SPAN);

        let (mut panels, mut rows, mut cols) = (Group::new(), LARGE_SPAN, LARGE_SPAN);
        let steps = (1..).zip(self.steps()).skip(hidden);
        for ((number, (outcome, position)), (row, col)) in steps.zip(free_cells) {
            let corner = format!("translate({} {})", col * CELL.0, row * CELL.1);
            panels = panels.add(boards::small(number, outcome, position).set("transform", corner));
            (rows, cols) = (rows.max(row + 1), cols.max(col + 1));
        }
        document(rows, cols)
            .add(Definitions::new().add(boards::small_empty()))
            .add(boards::large(self.position(), &title))
            .add(panels)
            .to_string()
    }
}

fn document(rows: usize, cols: usize) -> Document {
    let (width, height) = (cols * CELL.0, rows * CELL.1);
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set(
            "font-family",
            "'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif",
        )
        .set("text-anchor", "middle")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", frame::PAPER))
}
