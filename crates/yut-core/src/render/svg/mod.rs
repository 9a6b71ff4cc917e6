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
use crate::{Game, Outcome, Position, Replay, State};

const COLUMNS: usize = 6;

/// Twice the contest's longest input. A picture of many more would be too tall to open.
const MOST_PANELS: usize = 200;

impl Position {
    /// An SVG picture of the board, with the stations' names.
    ///
    /// ```
    /// use yut_core::Position;
    ///
    /// assert!(Position::START.to_svg().contains("waiting: ABCDabcd"));
    /// ```
    pub fn to_svg(&self) -> String {
        document(LARGE_SPAN, LARGE_SPAN).add(boards::large(*self, "윷놀이")).to_string()
    }
}

impl State {
    /// An SVG picture of the position, with the stations' names.
    pub fn to_svg(&self) -> String {
        self.position().to_svg()
    }
}

impl Replay {
    /// An SVG picture of the last position, with the stations' names, and of each move's path.
    ///
    /// Of more than 200 moves it shows the last 200, and says so.
    ///
    /// ```
    /// use yut_core::{Replay, Rules};
    ///
    /// let mut replay = Replay::new(Rules::STATEMENT);
    /// replay.push("A mo".parse()?)?;
    /// assert!(replay.to_svg().contains("waiting → 앞밭"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self) -> String {
        with_moves(self.position(), self.steps(), self.moves().len())
    }
}

impl Game {
    /// An SVG picture of the position and of the moves so far, like [`Replay::to_svg`].
    pub fn to_svg(&self) -> String {
        let moves = || self.steps().filter_map(|step| Some((step.outcome?, step.after.position())));
        with_moves(self.position(), moves(), moves().count())
    }
}

fn with_moves(
    last: Position,
    moves: impl Iterator<Item = (Outcome, Position)>,
    total: usize,
) -> String {
    let hidden = total.saturating_sub(MOST_PANELS);
    let title = match hidden {
        0 => format!("After move {total}"),
        _ => format!("After move {total} (the last {MOST_PANELS} moves are shown)"),
    };
    let cells = (0..).map(|cell| (cell / COLUMNS, cell % COLUMNS));
    let free_cells = cells.filter(|&(row, col)| row >= LARGE_SPAN || col >= LARGE_SPAN);

    let mut panels = Group::new();
    let (mut rows, mut cols) = (LARGE_SPAN, LARGE_SPAN);
    let shown = (1..).zip(moves).skip(hidden);
    for ((number, (outcome, position)), (row, col)) in shown.zip(free_cells) {
        let corner = format!("translate({} {})", col * CELL.0, row * CELL.1);
        panels = panels.add(boards::small(number, outcome, position).set("transform", corner));
        (rows, cols) = (rows.max(row + 1), cols.max(col + 1));
    }
    document(rows, cols)
        .add(Definitions::new().add(boards::small_empty()))
        .add(boards::large(last, &title))
        .add(panels)
        .to_string()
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
