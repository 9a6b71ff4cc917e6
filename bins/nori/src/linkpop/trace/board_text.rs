//! A board's text, kept up to date from pop to pop.
//!
//! A pop changes about a dozen of up to 900 cells, and each cell has a fixed place in the text. So
//! patching those cells is many times as fast as writing the board again.

use linkpop_engine::{Board, Cell, Step};

#[derive(Debug)]
pub(super) struct BoardText {
    text: Vec<u8>,
    /// Where the first cell starts, and how far it is to the next row and to the next column.
    origin: usize,
    row_pitch: usize,
    col_pitch: usize,
    /// The text of an empty cell.
    empty: &'static [u8],
}

impl BoardText {
    /// As the judge prints it: `A.⏎BC⏎`.
    pub(super) fn of_symbols(board: &Board) -> Self {
        let row_pitch = board.size().cols() + 1;
        Self { text: format!("{board}\n").into(), origin: 0, row_pitch, col_pitch: 1, empty: b"." }
    }

    /// As JSON: `["AS ..","BD CL"]`.
    pub(super) fn of_json(board: &Board) -> serde_json::Result<Self> {
        let row_pitch = 3 * board.size().cols() + 2;
        let text = serde_json::to_vec(board)?;
        Ok(Self { text, origin: 2, row_pitch, col_pitch: 3, empty: b".." })
    }

    /// Goes from the board before `step` to the one after it.
    pub(super) fn follow(&mut self, step: &Step) {
        self.clear(step.link.from());
        self.clear(step.link.to());
        for moved in step.rounds.iter().flatten() {
            let from = self.place(moved.from);
            let to = self.place(moved.to);
            self.text.copy_within(from..from + self.empty.len(), to);
            self.clear(moved.from);
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    fn clear(&mut self, cell: Cell) {
        let start = self.place(cell);
        self.text[start..start + self.empty.len()].copy_from_slice(self.empty);
    }

    fn place(&self, cell: Cell) -> usize {
        self.origin + cell.row as usize * self.row_pitch + cell.col as usize * self.col_pitch
    }
}
