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

/// The pieces that a lettered drawing shows, sorted, or `None` if some patch of one letter does
/// not have three cells.
pub fn read_letters(drawing: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for letter in 'a'..='z' {
        let mut left = cells(&drawing.replace(letter, "."));
        while let Some(first) = left.pop_first() {
            let (mut patch, mut next) = (vec![first], 0);
            while let Some(&cell) = patch.get(next) {
                patch.extend(neighbours(cell).into_iter().filter(|cell| left.remove(cell)));
                next += 1;
            }
            patch.sort();
            pieces.push(patch.try_into().ok()?);
        }
    }
    pieces.sort();
    Some(pieces)
}
