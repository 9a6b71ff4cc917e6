use std::hash::{Hash, Hasher};

use fearless_simd::{Level, dispatch};

use crate::grid::Grid;
use crate::spot::Spot;
use crate::{Block, Cell, Heading, Size};

/// A position: up to 30 × 30 cells, each empty or holding a [`Block`].
///
/// `{}` shows the symbols as the judge prints them. `{:#}` shows headings too, in the form that
/// [`str::parse`] reads back. A board owns no heap memory, and a clone copies about 4 KB.
///
/// ```
/// # use linkpop_engine::Board;
/// let mut board: Board = "BR CS CL".parse()?;
/// let link = board.best_link().unwrap();
/// board.pop(link)?;
/// assert_eq!(board.to_string(), "..B");
/// assert_eq!(format!("{board:#}"), ".. .. BR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(crate) grid: Grid,
    size: Size,
    pub(crate) traffic: Traffic,
    /// False only at a start with empty cells, where blocks wait for the first pop.
    pub(crate) at_rest: bool,
}

/// Which ways the blocks that a board started with can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traffic {
    Still,
    OneWay(Heading),
    Mixed,
}

impl Board {
    /// Builds a board by asking `block_at` for each cell in reading order. `None` is an empty cell.
    ///
    /// Nothing moves before the first pop, even if a block heads into an empty cell.
    ///
    /// ```
    /// # use linkpop_engine::{Block, Board, Heading, Size, Symbol};
    /// let board = Board::from_fn(Size::new(2, 3)?, |cell| {
    ///     Some(Block { symbol: Symbol::new(cell.col as usize)?, heading: Heading::Down })
    /// });
    /// assert_eq!(board.to_string(), "ABC\nABC");
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[inline]
    pub fn from_fn(size: Size, mut block_at: impl FnMut(Cell) -> Option<Block>) -> Self {
        let mut board = Self { grid: Grid::new(), size, traffic: Traffic::Mixed, at_rest: true };
        let mut headings = 0_u8;
        for row in 1..size.rows() + 1 {
            for col in 1..size.cols() + 1 {
                let spot = Spot::new(row, col);
                let block = block_at(spot.cell());
                board.grid.put(spot, block);
                board.at_rest &= block.is_some();
                headings |= block.map_or(0, |block| 1 << block.heading as u8);
            }
        }
        board.finish_setup(headings & !(1 << Heading::Stay as u8));
        board
    }

    fn finish_setup(&mut self, moving_headings: u8) {
        self.traffic = match moving_headings.count_ones() {
            0 => Traffic::Still,
            1 => Traffic::OneWay(Heading::ALL[moving_headings.trailing_zeros() as usize]),
            _ => Traffic::Mixed,
        };
        dispatch!(Level::new(), simd => self.grid.refresh(simd));
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The block on `cell`, or `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Block> {
        let cell = cell.into();
        if self.size.contains(cell) { self.grid.block(Spot::of(cell)) } else { None }
    }

    /// The blocks with their cells, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The number of blocks.
    pub fn blocks_left(&self) -> usize {
        self.grid.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether no block is left.
    #[inline]
    pub fn is_cleared(&self) -> bool {
        self.grid.live_rows == 0
    }
}

/// Boards are equal if they have the same size and the same blocks on the same cells.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.grid.symbols == other.grid.symbols
            && self.grid.headings == other.grid.headings
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.grid.symbols).hash(state);
    }
}
