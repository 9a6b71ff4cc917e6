#[cfg(feature = "std")]
pub(crate) mod batch;
pub(crate) mod error;
mod legal;
mod mode;
pub(crate) mod play;
pub(crate) mod status;
pub(crate) mod text;
pub(crate) mod trace;

use alloc::boxed::Box;
use core::hash::{Hash, Hasher};

use fearless_simd::dispatch;

use crate::grid::simd_level;
use crate::grid::spot::Spot;
use crate::grid::{BLANK, Grid};
pub(crate) use crate::movement::traffic::Traffic;
use crate::{Block, Cell, Size, Tile};

/// A position: up to 30 × 30 cells, each empty or holding a [`Block`] or a wall.
///
/// `{}` shows the symbols as the judge prints them. `{:#}` and `{:?}` lose nothing, so snapshot one
/// of those; [`str::parse`] reads `{:#}` back. A board takes about 4 KB, whatever its size.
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
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serialize::SavedBoard"))]
pub struct Board {
    pub(crate) grid: Box<Grid>,
    size: Size,
    pub(crate) traffic: Traffic,
    /// False only at a start with empty cells, where blocks wait for the first pop.
    pub(crate) at_rest: bool,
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
        Self::from_tiles(size, |cell| block_at(cell).into())
    }

    /// Like [`from_fn`](Self::from_fn), for a board that may have walls.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Size, Tile};
    /// let board = Board::from_tiles(Size::new(2, 3)?, |cell| match cell.col {
    ///     1 => Tile::Wall,
    ///     _ => Tile::Empty,
    /// });
    /// assert_eq!(board.to_string(), ".#.\n.#.");
    /// assert_eq!((board.tile((1, 1)), board.walls().count()), (Tile::Wall, 2));
    /// assert!(board.is_cleared());
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[inline]
    pub fn from_tiles(size: Size, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut grid = Box::new(BLANK);
        for row in 0..size.rows() {
            grid.write_row(row + 1, size.cols(), |col| tile_at(Cell { row: row as i32, col }));
        }
        Self::from_written_grid(grid, size)
    }

    fn from_written_grid(mut grid: Box<Grid>, size: Size) -> Self {
        dispatch!(simd_level(), simd => {
            grid.derive_from_symbols(simd, size.rows());
            let filled: u32 = grid.rows.iter().map(|row| row.count_ones()).sum();
            Self { traffic: Traffic::of(&grid), at_rest: filled as usize == size.area(), grid, size }
        })
    }

    /// This board with each block replaced, in reading order. Walls and the middle line stay.
    pub(crate) fn map_blocks(&self, mut replace: impl FnMut(Cell, Block) -> Block) -> Self {
        let mut board = Self::from_tiles(self.size, |cell| match self.tile(cell) {
            Tile::Block(block) => Tile::Block(replace(cell, block)),
            other => other,
        });
        if let Traffic::Inward(_) = self.traffic {
            board.traffic = self.traffic;
        }
        board
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// What `cell` holds. Cells off the board are empty.
    #[inline]
    pub fn tile(&self, cell: impl Into<Cell>) -> Tile {
        let cell = cell.into();
        if self.size.contains(cell) { self.grid.tile(Spot::of(cell)) } else { Tile::Empty }
    }

    /// The block on `cell`, or `None` if the cell is empty, a wall or off the board.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Block> {
        self.tile(cell).block()
    }

    /// The blocks with their cells, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        self.grid.spots().filter_map(|spot| Some((spot.cell(), self.grid.block(spot)?)))
    }

    /// The cells of the walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.tile(cell) == Tile::Wall)
    }

    /// The number of blocks.
    #[inline]
    pub fn blocks_left(&self) -> usize {
        self.grid.blocks()
    }

    /// Whether no block is left. Walls may be.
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
        self.size = source.size;
        self.traffic = source.traffic;
        self.at_rest = source.at_rest;
    }
}

/// Boards are equal if they have the same tiles on the same cells, and both or neither stop at the same
/// middle line.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.grid.symbols == other.grid.symbols
            && self.grid.headings == other.grid.headings
            && self.traffic.middle() == other.traffic.middle()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.grid.symbols).hash(state);
    }
}
