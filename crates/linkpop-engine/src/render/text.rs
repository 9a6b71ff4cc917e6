//! A link drawn on a board, in text.

use alloc::string::String;

use crate::grid::spot::{SIDE, Spot};
use crate::{Board, Cell, Heading, Link};

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;

impl Board {
    /// The blocks inside their margin, with `link` drawn between them and its ends in brackets.
    ///
    /// There are two more lines than rows. All are equally long, so they can be set beside other text.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AS BD AS".parse()?;
    /// let diagram = board.diagram(board.best_link().unwrap());
    /// let lines: Vec<_> = diagram.lines().map(str::trim_end).collect();
    /// assert_eq!(lines, ["    ┌─────┐", "   [AS]BD[AS]", ""]);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn diagram(&self, link: Link) -> String {
        let (exits, ends) = (exits(link), [link.from(), link.to()]);
        let mut text = String::new();
        for (row, exits) in (-1..=self.size().rows() as i32).zip(exits) {
            if row >= 0 {
                text.push('\n');
            }
            for (col, exits) in (-1..=self.size().cols() as i32).zip(exits) {
                let cell = Cell { row, col };
                let line_if = |exit| if exits & exit == 0 { ' ' } else { '─' };
                let left = Cell { row, col: col - 1 };
                text.push(match (ends.contains(&left), ends.contains(&cell)) {
                    (true, false) => ']',
                    (false, true) => '[',
                    _ => line_if(LEFT),
                });
                text.extend(match self.get(cell) {
                    Some(block) => [block.symbol.to_char(), block.heading.to_char()],
                    None if exits == 0 && self.size().contains(cell) => ['.', '.'],
                    None => [pipe(exits), line_if(RIGHT)],
                });
            }
        }
        text
    }
}

/// For each spot, the sides through which the link leaves it.
fn exits(link: Link) -> [[u8; SIDE]; SIDE] {
    let mut exits = [[0; SIDE]; SIDE];
    for (a, b) in link.path().zip(link.path().skip(1)) {
        let (heading, out, back) =
            if a.row == b.row { (Heading::Right, RIGHT, LEFT) } else { (Heading::Down, DOWN, UP) };
        let mut spot = Spot::of(a.min(b));
        while spot != Spot::of(a.max(b)) {
            exits[spot.row()][spot.col()] |= out;
            spot = spot.ahead(heading);
            exits[spot.row()][spot.col()] |= back;
        }
    }
    exits
}

fn pipe(exits: u8) -> char {
    match [UP, DOWN, LEFT, RIGHT].map(|side| exits & side != 0) {
        [true, true, ..] => '│',
        [.., true, true] => '─',
        [true, _, true, _] => '┘',
        [true, _, _, true] => '└',
        [_, true, true, _] => '┐',
        [_, true, _, true] => '┌',
        _ => ' ',
    }
}
