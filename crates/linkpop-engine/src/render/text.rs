//! A link drawn on a board, in text.
//!
//! The tiles are laid out in ASCII, three bytes a cell. The link's few wide characters then replace
//! some of those bytes on the way out.

use alloc::string::String;
use alloc::vec::Vec;

use crate::board::text::ascii;
use crate::grid::spot::Spot;
use crate::{Board, Cell, Heading, Link, Tile};

impl Board {
    /// The tiles inside their margin, with `link` drawn between them and its ends in brackets.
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
        let (rows, cols) = (self.size().rows() + 2, self.size().cols() + 2);
        let line_length = 3 * cols + 1;
        let mut plain = Vec::with_capacity(rows * line_length);
        plain.resize(3 * cols, b' ');
        for row in 1..rows - 1 {
            plain.push(b'\n');
            plain.extend_from_slice(self.tile_row(row).cells[..cols].as_flattened());
        }
        plain.push(b'\n');
        plain.resize(plain.len() + 3 * cols, b' ');
        let plain = ascii(&plain);

        let mut marks = Vec::with_capacity(64);
        self.mark(link, |spot, place, mark| {
            if spot.row() < rows && spot.col() < cols {
                marks.push((spot.row() * line_length + 3 * spot.col() + place, mark));
            }
        });
        marks.sort_by_key(|&(at, _)| at);
        marks.dedup_by_key(|&mut (at, _)| at);

        let mut text = String::with_capacity(plain.len() + 2 * marks.len());
        let mut copied = 0;
        for (at, mark) in marks {
            text.push_str(&plain[copied..at]);
            text.push(mark);
            copied = at + 1;
        }
        text + &plain[copied..]
    }

    /// Calls `put` with each character of the link: its spot, and which of that spot's three places
    /// it takes. Of two for one place, the first counts.
    fn mark(&self, link: Link, mut put: impl FnMut(Spot, usize, char)) {
        let [from, to] = link.spots();
        if from.ahead(Heading::Right) == to {
            put(to, 0, '─');
        }
        for end in [from, to] {
            put(end, 0, '[');
            put(end.ahead(Heading::Right), 0, ']');
        }
        let mut spot = from;
        let mut came = None;
        for next in link.path().skip(1) {
            while spot.cell() != next {
                let goes = toward(spot.cell(), next);
                if let Some(came) = came.filter(|_| self.tile(spot.cell()) == Tile::Empty) {
                    let [first, second] = pipe(came, goes);
                    put(spot, 1, first);
                    put(spot, 2, second);
                }
                match goes {
                    Heading::Left => put(spot, 0, '─'),
                    Heading::Right => put(spot.ahead(goes), 0, '─'),
                    _ => {}
                }
                spot = spot.ahead(goes);
                came = Some(goes);
            }
        }
    }
}

fn toward(from: Cell, to: Cell) -> Heading {
    match ((to.row - from.row).signum(), (to.col - from.col).signum()) {
        (-1, _) => Heading::Up,
        (1, _) => Heading::Down,
        (_, -1) => Heading::Left,
        _ => Heading::Right,
    }
}

/// What stands in for an empty cell that the line enters heading one way, and leaves heading another.
fn pipe(came: Heading, goes: Heading) -> [char; 2] {
    use Heading::{Down, Left, Right, Up};

    match (came, goes) {
        (Right, Up) | (Down, Left) => ['┘', ' '],
        (Right, Down) | (Up, Left) => ['┐', ' '],
        (Left, Up) | (Down, Right) => ['└', '─'],
        (Left, Down) | (Up, Right) => ['┌', '─'],
        (Left | Right, _) => ['─', '─'],
        _ => ['│', ' '],
    }
}
