pub(crate) mod play;
mod text;

use alloc::boxed::Box;
use core::hash::{Hash, Hasher};

use fearless_simd::dispatch;

use crate::grid::simd_level;
use crate::grid::spot::Spot;
use crate::grid::{BLANK, EMPTY, Grid};
use crate::{Block, Cell, Heading, Size};

/// A position: up to 30 × 30 cells, each empty or holding a [`Block`].
///
/// `{}` shows the symbols as the judge prints them. `{:#}` shows headings too, in the form that
/// [`str::parse`] reads back. A board takes about 4 KB, whatever its size.
///
/// ```
/// # use linkpop_engine::Board;
/// let mut board: Board = "BR CS CL".parse()?;
/// let link = board.best_link().unwrap();
/// board.pop(link)?;
/// assert_eq!(board.to_string(), "..B");
/// assert_eq!(format!("{board:#}"), ".. .. BR");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
pub struct Board {
    pub(crate) grid: Box<Grid>,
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

impl Traffic {
    #[inline(always)]
    fn of(grid: &Grid) -> Self {
        let mut traffic = Self::Still;
        for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
            // A fold over a whole row is one vector comparison; `any` would stop and branch.
            let holds = |row| {
                grid.headings.row(row).iter().fold(false, |seen, &h| seen | (h == Some(heading)))
            };
            if grid.live_range().any(holds) {
                traffic = if traffic == Self::Still { Self::OneWay(heading) } else { Self::Mixed };
            }
        }
        traffic
    }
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
        let mut board =
            Self { grid: Box::new(BLANK), size, traffic: Traffic::Mixed, at_rest: true };
        for row in 1..=size.rows() {
            let symbols = &mut board.grid.symbols.row_mut(row)[1..=size.cols()];
            let headings = &mut board.grid.headings.row_mut(row)[1..=size.cols()];
            for (col, (symbol, heading)) in (0..).zip(symbols.iter_mut().zip(headings)) {
                let block = block_at(Cell { row: row as i32 - 1, col });
                *symbol = block.map_or(EMPTY, |block| block.symbol.code());
                *heading = block.map(|block| block.heading);
            }
        }
        board.finish_setup();
        board
    }

    fn finish_setup(&mut self) {
        dispatch!(simd_level(), simd => {
            self.grid.derive_from_symbols(simd, self.size.rows());
            self.at_rest = self.blocks_left() == self.size.area();
            self.traffic = Traffic::of(&self.grid);
        });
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
    #[inline]
    pub fn blocks_left(&self) -> usize {
        self.grid.blocks()
    }

    /// Whether no block is left.
    #[inline]
    pub fn is_cleared(&self) -> bool {
        self.grid.live_rows == 0
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), ..*self }
    }

    /// Reuses this board's memory.
    fn clone_from(&mut self, source: &Self) {
        *self.grid = *source.grid;
        (self.size, self.traffic, self.at_rest) = (source.size, source.traffic, source.at_rest);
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
