//! Link and Pop, straight from the contest's rules: walk every line, and visit every cell in every round.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

/// A row and a column. The margin is at −1 and just past the last.
pub type Cell = (i32, i32);

const DIRECTIONS: [(char, Cell); 4] =
    [('U', (-1, 0)), ('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1))];

/// A wall is a block that has no heading and no partner.
const WALL: (char, char) = ('#', '#');

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Rows of cells, each empty or holding a symbol and a heading.
    rows: Vec<Vec<Option<(char, char)>>>,
    /// `inward-horizontal` or `inward-vertical`, if no block may cross the middle line.
    mode: Option<String>,
}

impl Board {
    /// Reads rows such as `AS .. ##`, perhaps with an inward mode's name below, and trusts them.
    pub fn new(text: &str) -> Self {
        let block =
            |word: &str| word.chars().next().zip(word.chars().nth(1)).filter(|_| word != "..");
        let (mode, rows): (Vec<_>, _) = text.lines().partition(|line| line.starts_with("inward-"));
        Self {
            rows: rows.iter().map(|line| line.split(' ').map(block).collect()).collect(),
            mode: mode.first().map(|&name| name.into()),
        }
    }

    /// Every legal pair, first cell first and in reading order, with its fewest segments.
    pub fn links(&self) -> BTreeMap<(Cell, Cell), usize> {
        let mut links = BTreeMap::new();
        for segments in 1..=3 {
            for from in self.cells() {
                for to in self.partners(from, segments) {
                    links.entry((from.min(to), from.max(to))).or_insert(segments);
                }
            }
        }
        links
    }

    /// The pair that the judge's strategy pops.
    pub fn best_pair(&self) -> Option<(Cell, Cell)> {
        (1..=3).find_map(|segments| {
            self.cells()
                .find_map(|from| Some((from, self.partners(from, segments).into_iter().min()?)))
        })
    }

    /// Removes two blocks, and returns each round's moves as the cells left and entered.
    pub fn pop(&mut self, (a, b): (Cell, Cell)) -> Vec<Vec<(Cell, Cell)>> {
        *self.slot(a) = None;
        *self.slot(b) = None;
        std::iter::repeat_with(|| self.round()).take_while(|moves| !moves.is_empty()).collect()
    }

    /// Pops the best pair until there is none.
    pub fn play_out(&mut self) {
        while let Some(pair) = self.best_pair() {
            self.pop(pair);
        }
    }

    /// Whether any order of pops clears the board, by visiting every position that can be reached.
    pub fn can_be_cleared(&self) -> bool {
        let (mut seen, mut open) = (HashSet::new(), vec![self.clone()]);
        while let Some(board) = open.pop() {
            if board.cells().all(|cell| board.block(cell).is_none_or(|block| block == WALL)) {
                return true;
            }
            for pair in board.links().into_keys() {
                let mut next = board.clone();
                next.pop(pair);
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        false
    }

    fn round(&mut self) -> Vec<(Cell, Cell)> {
        let mut moves = Vec::new();
        for from in self.cells() {
            let Some((_, heading)) = self.block(from) else { continue };
            let Some((_, step)) = DIRECTIONS.iter().find(|(name, _)| *name == heading) else {
                continue;
            };
            let to = (from.0 + step.0, from.1 + step.1);
            if self.within(to, 0)
                && self.half(to) == self.half(from)
                && self.block(to).is_none()
                && moves.iter().all(|&(_, end)| end != from)
            {
                *self.slot(to) = self.slot(from).take();
                moves.push((from, to));
            }
        }
        moves
    }

    /// The blocks like the one on `from` at which a line of exactly `segments` segments ends.
    fn partners(&self, from: Cell, segments: usize) -> Vec<Cell> {
        let Some((symbol, _)) = self.block(from).filter(|&block| block != WALL) else {
            return Vec::new();
        };
        let mut ends = Vec::new();
        for (_, step) in DIRECTIONS {
            self.walk(from, step, segments, &mut ends);
        }
        ends.retain(|&to| to != from && self.block(to).is_some_and(|(other, _)| other == symbol));
        ends
    }

    fn walk(&self, from: Cell, (down, right): Cell, segments: usize, ends: &mut Vec<Cell>) {
        let ray = (1..).map(|steps| (from.0 + steps * down, from.1 + steps * right));
        for cell in ray.take_while(|&cell| self.within(cell, 1)) {
            if self.block(cell).is_some() {
                return ends.extend((segments == 1).then_some(cell));
            }
            if segments > 1 {
                self.walk(cell, (right, down), segments - 1, ends);
                self.walk(cell, (-right, -down), segments - 1, ends);
            }
        }
    }

    /// Which side of the middle line a cell is on, if there is such a line.
    fn half(&self, (row, col): Cell) -> Option<bool> {
        let (rows, cols) = self.size();
        let is_horizontal = self.mode.as_ref()? == "inward-horizontal";
        Some(if is_horizontal { 2 * col < cols } else { 2 * row < rows })
    }

    fn size(&self) -> Cell {
        (self.rows.len() as i32, self.rows[0].len() as i32)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.size();
        (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    fn within(&self, (row, col): Cell, margin: i32) -> bool {
        let (rows, cols) = self.size();
        (-margin..rows + margin).contains(&row) && (-margin..cols + margin).contains(&col)
    }

    fn block(&self, (row, col): Cell) -> Option<(char, char)> {
        *self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?)?
    }

    fn slot(&mut self, (row, col): Cell) -> &mut Option<(char, char)> {
        &mut self.rows[row as usize][col as usize]
    }
}

/// The text that [`Board::new`] reads.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |cell: &Option<_>| cell.map_or("..".into(), |(a, b)| format!("{a}{b}"));
        let lines = self.rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
        f.write_str(&lines.chain(self.mode.clone()).collect::<Vec<_>>().join("\n"))
    }
}
