//! Tromino tilings of a set of cells, by trying everything.

use std::collections::BTreeSet;

/// Row and column.
pub type Cell = (i64, i64);

/// Three cells, sorted.
pub type Piece = [Cell; 3];

/// The kinds of tromino that may be used.
#[derive(Clone, Copy, Debug)]
pub struct Kinds {
    /// Three in a line.
    pub straight: bool,
    /// Three around a corner.
    pub bent: bool,
}

impl Kinds {
    /// Both kinds.
    pub const ALL: Self = Self { straight: true, bent: true };
    /// Only the bent tromino.
    pub const L: Self = Self { straight: false, bent: true };
    /// Only the straight tromino.
    pub const I: Self = Self { straight: true, bent: false };
}

/// The `.` cells of a drawing.
pub fn cells(drawing: &str) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    for (row, line) in (0..).zip(drawing.lines()) {
        cells.extend((0..).zip(line.chars()).filter(|&(_, c)| c == '.').map(|(col, _)| (row, col)));
    }
    cells
}

fn neighbours((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
}

/// Every piece within `cells`. A tromino is a middle cell and two of its neighbours.
pub fn pieces(cells: &BTreeSet<Cell>, kinds: Kinds) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for &middle in cells {
        let around = neighbours(middle);
        for (i, j) in (0..4).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let mut piece = [around[i], middle, around[j]];
            piece.sort();
            let allowed = if j - i == 2 { kinds.straight } else { kinds.bent };
            if allowed && piece.iter().all(|cell| cells.contains(cell)) {
                pieces.push(piece);
            }
        }
    }
    pieces
}

/// Every tiling of `cells`, each with its pieces sorted.
pub fn tilings(cells: &BTreeSet<Cell>, kinds: Kinds) -> BTreeSet<Vec<Piece>> {
    let mut found = BTreeSet::new();
    extend(&mut Vec::new(), cells, &pieces(cells, kinds), &mut found);
    found
}

fn extend(
    laid: &mut Vec<Piece>,
    left: &BTreeSet<Cell>,
    all: &[Piece],
    found: &mut BTreeSet<Vec<Piece>>,
) {
    let Some(first) = left.first() else {
        found.insert(laid.clone());
        return;
    };
    for piece in all.iter().filter(|piece| piece.contains(first)) {
        if piece.iter().all(|cell| left.contains(cell)) {
            laid.push(*piece);
            extend(laid, &(left - &BTreeSet::from(*piece)), all, found);
            laid.pop();
        }
    }
}

/// Whether some of `pieces` cover each of `cells` without overlapping. They may stick out.
///
/// It goes through the cells in reading order, keeping every set of other cells that can be taken
/// by then. So it is quick enough for a long region, if that has few columns.
pub fn can_cover(cells: &BTreeSet<Cell>, pieces: &[Piece]) -> bool {
    let mut taken_sets = BTreeSet::from([BTreeSet::new()]);
    for cell in cells {
        let is_passed = |other: &Cell| other < cell && cells.contains(other);
        let usable = |piece: &&Piece| piece.contains(cell) && !piece.iter().any(is_passed);
        let options: Vec<&Piece> = pieces.iter().filter(usable).collect();
        let mut next = BTreeSet::new();
        for mut taken in taken_sets {
            taken.retain(|other: &Cell| other.0 >= cell.0 - 2);
            if taken.remove(cell) {
                next.insert(taken);
                continue;
            }
            for piece in options.iter().filter(|piece| !piece.iter().any(|at| taken.contains(at))) {
                next.insert(taken.iter().chain(*piece).copied().filter(|at| at != cell).collect());
            }
        }
        taken_sets = next;
    }
    !taken_sets.is_empty()
}

/// The cells that are joined to `first`, which is one of them.
pub fn part(cells: &BTreeSet<Cell>, first: Cell) -> BTreeSet<Cell> {
    let mut part = BTreeSet::new();
    let mut waiting = vec![first];
    while let Some(cell) = waiting.pop() {
        if cells.contains(&cell) && part.insert(cell) {
            waiting.extend(neighbours(cell));
        }
    }
    part
}

/// The pieces that a lettered drawing shows, sorted, or `None` if some patch of one letter does
/// not have three cells.
pub fn read_letters(drawing: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for letter in 'a'..='z' {
        let mut left = cells(&drawing.replace(letter, "."));
        while let Some(&first) = left.first() {
            let patch = part(&left, first);
            left.retain(|cell| !patch.contains(cell));
            pieces.push(Vec::from_iter(patch).try_into().ok()?);
        }
    }
    pieces.sort();
    Some(pieces)
}
