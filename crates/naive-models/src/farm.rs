//! Watering, step by step as its rules are stated.

use std::collections::{BTreeMap, BTreeSet};

/// A row and a column, of cells or of fields.
pub type Point = (i32, i32);
/// The cells of a sprinkler.
pub type Piece = [Point; 3];

const SHAPES: [Piece; 6] = [
    [(0, 0), (0, 1), (0, 2)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 0), (0, 1), (1, 0)],
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, -1), (1, 0)],
];

/// A way to read the rules for crossings. The wrong ones show whether test inputs reach a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The judge's.
    Right,
    /// A crossing is taken even if the next field cannot be finished after it.
    NoLookAhead,
    /// The crossing that bends toward the previous position comes first.
    BendsSwapped,
}

/// A farm, as the characters of its grid.
#[derive(Clone, Debug)]
pub struct Farm(Vec<Vec<u8>>);

impl Farm {
    /// Takes the clean grid of the judge's input, without the header.
    pub fn new(grid: &str) -> Self {
        Self(grid.lines().map(Vec::from).collect())
    }

    /// The canonical layout's grid, with no line feed at its end, or `None` if the walk is stuck.
    pub fn layout(&self) -> Option<String> {
        self.layout_by(Reading::Right)
    }

    /// As [`Self::layout`], for someone who reads the rules in this way.
    pub fn layout_by(&self, reading: Reading) -> Option<String> {
        let (rows, cols) = self.fields();
        let row = |step, col| if col % 2 == 0 { step } else { rows - 1 - step };
        let snake: Vec<Point> =
            (0..cols).flat_map(|col| (0..rows).map(move |step| (row(step, col), col))).collect();
        let mut pieces: Vec<Piece> = Vec::new();
        let mut entering = Vec::new();
        for i in 0..snake.len() {
            let (leaving, inside) =
                self.finishes(&snake[i..], &entering, reading).find(|(leaving, _)| {
                    reading == Reading::NoLookAhead
                        || i + 1 == snake.len()
                        || self.finishes(&snake[i + 1..], leaving, reading).next().is_some()
                })?;
            pieces.extend(inside);
            pieces.extend(Piece::try_from(&leaving[..]).ok());
            entering = leaving;
        }
        Some(self.letter(pieces))
    }

    /// The holes of `output`, a clean grid, if it is a valid layout of this farm.
    pub fn check(&self, output: &str) -> Option<usize> {
        let output = Self::new(output);
        let allowed = |(&ours, &theirs): (&u8, &u8)| match ours {
            b'.' => theirs.is_ascii_lowercase(),
            b'|' | b'-' => theirs == ours || theirs == b'_',
            _ => theirs == ours,
        };
        let same_farm = self.0.iter().map(Vec::len).eq(output.0.iter().map(Vec::len))
            && self.0.iter().flatten().zip(output.0.iter().flatten()).all(allowed);
        let (rows, cols) = self.fields();
        let mut cells = (0..5 * rows).flat_map(|row| (0..5 * cols).map(move |col| (row, col)));
        let joined = |cell| {
            let same = output.touching(cell).into_iter();
            same.filter(|&other| output.at(other) == output.at(cell)).collect()
        };
        (same_farm && cells.all(|cell| self.at(cell) == b'#' || reach(cell, joined).len() == 3))
            .then(|| output.0.iter().flatten().filter(|&&character| character == b'_').count())
    }

    /// The fewest fences that join the fields into groups with multiples of three bare ones.
    /// No layout has fewer holes. This tries every set of fences, so the farm must be tiny.
    pub fn fewest_holes(&self) -> usize {
        let (rows, cols) = self.fields();
        let fields: Vec<Point> = (0..rows * cols).map(|i| (i / cols, i % cols)).collect();
        let bare: Vec<Point> =
            fields.iter().copied().filter(|&f| self.free(f).len() == 25).collect();
        let fences: Vec<[Point; 2]> = (fields.iter())
            .flat_map(|&(r, c)| [[(r, c), (r + 1, c)], [(r, c), (r, c + 1)]])
            .filter(|[_, second]| fields.contains(second))
            .collect();
        let balanced = |&set: &u32| {
            let joined = |field| {
                let drilled = fences.iter().enumerate().filter(|(i, _)| set >> i & 1 == 1);
                drilled.map(|(_, ends)| *ends).filter(|e| e.contains(&field)).flatten().collect()
            };
            let bare_in = |group: BTreeSet<_>| group.iter().filter(|f| bare.contains(f)).count();
            bare.iter().all(|&field| bare_in(reach(field, joined)) % 3 == 0)
        };
        (0..1 << fences.len()).filter(balanced).map(u32::count_ones).min().unwrap_or(0) as usize
    }

    /// Each way to finish the first field of `snake`: the cells of the crossing out of it, if it
    /// needs one, and the cover of the rest.
    fn finishes(
        &self,
        snake: &[Point],
        entering: &[Point],
        reading: Reading,
    ) -> impl Iterator<Item = (Vec<Point>, Vec<Piece>)> {
        let free = without(&self.free(snake[0]), entering);
        let candidates = match (free.len() % 3, snake.get(1)) {
            (0, _) => vec![vec![]],
            (_, None) => vec![],
            (spare, Some(&next)) => {
                let beyond = self.free(next);
                let fits = |cell: &Point| free.contains(cell) || beyond.contains(cell);
                let all = crossings(snake[0], next, spare, reading).into_iter();
                all.filter(|piece| piece.iter().all(fits)).map(Vec::from).collect()
            }
        };
        candidates.into_iter().filter_map(move |crossing| {
            cover(&without(&free, &crossing)).map(|inside| (crossing, inside))
        })
    }

    /// The grid with these pieces lettered, and holes where they cross fences.
    pub fn letter(&self, pieces: Vec<Piece>) -> String {
        let mut output = self.clone();
        for [a, b, c] in &pieces {
            for (row, col) in
                [between(*a, *b), between(*a, *c), between(*b, *c)].into_iter().flatten()
            {
                output.0[row][col] = b'_';
            }
        }
        let in_order: BTreeMap<_, _> = pieces.iter().map(|p| (p.iter().min(), p)).collect();
        for piece in in_order.into_values() {
            let neighbours = piece.iter().flat_map(|&cell| output.touching(cell));
            let taken: Vec<u8> = neighbours.map(|cell| output.at(cell)).collect();
            let letter = (b'a'..).find(|letter| !taken.contains(letter)).unwrap_or_default();
            for (row, col) in piece.map(in_text) {
                output.0[row][col] = letter;
            }
        }
        String::from_utf8_lossy(&output.0.join(&b'\n')).into_owned()
    }

    fn fields(&self) -> Point {
        ((self.0.len() as i32 + 1) / 6, (self.0[0].len() as i32 + 1) / 6)
    }

    fn at(&self, cell: Point) -> u8 {
        let (row, col) = in_text(cell);
        self.0[row][col]
    }

    /// The cells of a field that need water, in reading order.
    fn free(&self, (row, col): Point) -> Vec<Point> {
        let cells = (0..25).map(|i| (5 * row + i / 5, 5 * col + i % 5));
        cells.filter(|&cell| self.at(cell) == b'.').collect()
    }

    /// The neighbours of a cell, inside its field or through a hole.
    fn touching(&self, cell @ (r, c): Point) -> Vec<Point> {
        let (rows, cols) = self.fields();
        [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            .into_iter()
            .filter(|(r, c)| (0..5 * rows).contains(r) && (0..5 * cols).contains(c))
            .filter(|&other| between(cell, other).is_none_or(|(r, c)| self.0[r][c] == b'_'))
            .collect()
    }
}

/// The candidates with `spare` cells in `field` and the rest in `next`, in the stated order.
fn crossings(field: Point, next: Point, spare: usize, reading: Reading) -> Vec<Piece> {
    let bend = if reading == Reading::BendsSwapped { -1 } else { 1 };
    let out = (next.0 - field.0, next.1 - field.1);
    let along = (out.1.abs(), out.0.abs());
    let step = |(r, c): Point, (dr, dc): Point, times| (r + times * dr, c + times * dc);
    let centre = (5 * field.0 + 2, 5 * field.1 + 2);
    let at = |position| {
        let here = step(step(centre, out, 2), along, position);
        let there = step(here, out, 1);
        let (joint, away) = if spare == 1 { (there, 1) } else { (here, -1) };
        [step(joint, out, away), step(joint, along, bend), step(joint, along, -bend)]
            .map(|third| [here, there, third])
    };
    (-2..=2).flat_map(at).collect()
}

fn cover(free: &[Point]) -> Option<Vec<Piece>> {
    let Some(&(row, col)) = free.first() else { return Some(Vec::new()) };
    let pieces = SHAPES.into_iter().map(|shape| shape.map(|(r, c)| (row + r, col + c)));
    pieces.filter(|piece| piece.iter().all(|cell| free.contains(cell))).find_map(|piece| {
        let mut rest = cover(&without(free, &piece))?;
        rest.push(piece);
        Some(rest)
    })
}

fn without(cells: &[Point], taken: &[Point]) -> Vec<Point> {
    cells.iter().copied().filter(|cell| !taken.contains(cell)).collect()
}

fn in_text((row, col): Point) -> (usize, usize) {
    ((row + row / 5) as usize, (col + col / 5) as usize)
}

/// Where in the text the fence between two cells is, if they are adjacent across one.
fn between(a: Point, b: Point) -> Option<(usize, usize)> {
    let adjacent = (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1;
    let (a_text, b_text) = (in_text(a), in_text(b));
    (adjacent && (a.0 / 5, a.1 / 5) != (b.0 / 5, b.1 / 5))
        .then_some(((a_text.0 + b_text.0) / 2, (a_text.1 + b_text.1) / 2))
}

fn reach(start: Point, joined: impl Fn(Point) -> Vec<Point>) -> BTreeSet<Point> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(point) = pending.pop() {
        if reached.insert(point) {
            pending.extend(joined(point));
        }
    }
    reached
}
