//! The steps by which an input of several boards shrinks.

use std::iter;

use linkpop_engine::{Board, Size, Tile, strategies};

/// Without half of the boards, a quarter and so on, and then with one of them smaller.
pub(crate) fn smaller_inputs(boards: Vec<Board>) -> impl Iterator<Item = Vec<Board>> {
    let count = boards.len();
    let lengths = iter::successors(Some(count / 2), |length| Some(length / 2));
    let dropped = lengths.take_while(|&length| length > 0).flat_map(move |length| {
        (0..count).step_by(length).map(move |start| (start..count.min(start + length), None))
    });
    let shrunk = boards.clone().into_iter().enumerate().flat_map(move |(index, board)| {
        let pairs = if count > 1 && board.size().area() <= 4 { pairs(&board) } else { vec![] };
        let smaller = strategies::smaller_boards(board).chain(pairs);
        smaller.map(move |board| (index..index + 1, Some(board)))
    });
    dropped.chain(shrunk).map(move |(old, new)| {
        let mut boards = boards.clone();
        boards.splice(old, new);
        boards
    })
}

/// Any two blocks of a larger board, in a row or in a column. What a solution keeps from one case
/// matters to the next by its place, and dropping rows and columns cannot reorder the blocks.
fn pairs(board: &Board) -> Vec<Board> {
    let tiles: Vec<Tile> = board.size().cells().map(|cell| board.tile(cell)).collect();
    let sizes = [(1, 2), (2, 1)].into_iter().flat_map(|(rows, cols)| Size::new(rows, cols));
    let mut pairs = Vec::new();
    for size in sizes.filter(|size| size.area() < tiles.len()) {
        for pair in tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| [a, b])) {
            let pair = Board::from_tiles(size, |cell| pair[(cell.row + cell.col) as usize]);
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs
}
