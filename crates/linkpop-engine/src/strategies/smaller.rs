//! The values that are one step smaller than a given one, the largest steps first.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{Block, Board, Cell, Heading, Size, Symbol, Tile};

/// A way to make a board smaller or simpler.
enum Edit {
    DropRows(Range<i32>),
    DropCols(Range<i32>),
    DropMiddleLine,
    StopAll,
    Rename(Symbol, Symbol),
    Replace(Cell, Tile),
}

/// The boards that shrinking tries in place of `board`, down to one cell. A board that is full of
/// blocks stays so, and no symbol becomes a later one, so the judge's input stays valid.
///
/// ```
/// # use linkpop_engine::strategies::smaller_boards;
/// let smaller: Vec<_> = smaller_boards("BS AD".parse()?).map(|b| format!("{b:#}")).collect();
/// assert_eq!(smaller[..4], ["AD", "BS", "BS AS", "AS AD"]);
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
pub fn smaller_boards(board: Board) -> impl Iterator<Item = Board> + use<> {
    let is_full = board.blocks_left() == board.size().area();
    let mut edits = Vec::new();
    let mut length = Size::MAX_SIDE / 2;
    while length > 0 {
        edits.extend(stretches(board.size().rows(), length).map(Edit::DropRows));
        edits.extend(stretches(board.size().cols(), length).map(Edit::DropCols));
        length /= 2;
    }
    edits.extend([Edit::DropMiddleLine, Edit::StopAll]);

    let mut symbols: Vec<Symbol> = board.blocks().map(|(_, block)| block.symbol).collect();
    symbols.sort_unstable();
    symbols.dedup();
    // To the first symbol, or to the earliest that keeps it apart from the others.
    let earlier = |symbol: Symbol| {
        let rank = symbols.partition_point(|&other| other < symbol);
        [0, rank].into_iter().filter_map(Symbol::new).filter(move |&new| new < symbol)
    };
    for &symbol in &symbols {
        edits.extend(earlier(symbol).map(|new| Edit::Rename(symbol, new)));
    }
    for cell in board.size().cells() {
        if !is_full {
            edits.push(Edit::Replace(cell, Tile::Empty));
        }
        if let Some(block) = board.get(cell) {
            let renamed = earlier(block.symbol).map(|symbol| Block { symbol, ..block });
            let simpler = renamed.chain([Block { heading: Heading::Stay, ..block }]);
            edits.extend(simpler.map(|block| Edit::Replace(cell, Tile::Block(block))));
        }
    }
    edits.into_iter().filter_map(move |edit| edit.apply(&board).filter(|edited| *edited != board))
}

/// Stretches of `length` lines that cover all `lines`, if that many may be dropped.
fn stretches(lines: usize, length: usize) -> impl Iterator<Item = Range<i32>> {
    let starts = (0..lines).step_by(length).filter(move |_| lines > length);
    starts.map(move |start| start.min(lines - length) as i32).map(move |at| at..at + length as i32)
}

impl Edit {
    fn apply(&self, board: &Board) -> Option<Board> {
        let (mut rows, mut cols) = (board.size().rows(), board.size().cols());
        match self {
            Self::DropRows(gone) => rows -= gone.len(),
            Self::DropCols(gone) => cols -= gone.len(),
            _ => {}
        }
        let edited = Board::from_tiles(Size::new(rows, cols).ok()?, |cell| self.tile(board, cell));
        Some(match board.inward_mode() {
            Some(mode) if !matches!(self, Self::DropMiddleLine) => edited.with_mode(mode),
            _ => edited,
        })
    }

    /// What `cell` holds after the edit.
    fn tile(&self, board: &Board, cell: Cell) -> Tile {
        let skip =
            |line, gone: &Range<i32>| line + gone.len() as i32 * i32::from(line >= gone.start);
        match (self, board.tile(cell)) {
            (Self::DropRows(gone), _) => board.tile((skip(cell.row, gone), cell.col)),
            (Self::DropCols(gone), _) => board.tile((cell.row, skip(cell.col, gone))),
            (Self::StopAll, Tile::Block(block)) => {
                Tile::Block(Block { heading: Heading::Stay, ..block })
            }
            (&Self::Rename(old, symbol), Tile::Block(block)) if block.symbol == old => {
                Tile::Block(Block { symbol, ..block })
            }
            (&Self::Replace(at, tile), _) if at == cell => tile,
            (_, tile) => tile,
        }
    }
}
