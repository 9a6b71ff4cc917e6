//! A position, and all that can be done with it.
//!
//! A [`Board`] checks what it is asked, and leaves the work to its [`Grid`]: `path` finds the links,
//! and `movement` plays the rounds after a pop.

#[cfg(feature = "std")]
pub(crate) mod batch;
pub(crate) mod error;
pub(crate) mod status;
pub(crate) mod text;
pub(crate) mod trace;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use fearless_simd::{dispatch, prelude::*};

use crate::grid::bits::{before, ones};
use crate::grid::spot::{SIDE, Spot};
use crate::grid::{BLANK, Grid, simd_level};
use crate::movement::traffic::{Middle, Traffic};
use crate::{
    Block, Cell, Link, Mode, Move, Pairs, Refusal, ReplayError, SetupError, Size, Status, Step,
    Symbol, Tile,
};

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
pub struct Board {
    pub(crate) grid: Box<Grid>,
    size: Size,
    mode: Option<Mode>,
    pub(crate) traffic: Traffic,
    /// False only at a start with empty cells, where blocks wait for the first pop.
    pub(crate) at_rest: bool,
}

/// # Setting up, and looking at the tiles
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
        let mut board = dispatch!(simd_level(), simd => {
            grid.derive_from_symbols(simd, size.rows());
            let filled: u32 = grid.rows.iter().map(|row| row.count_ones()).sum();
            let at_rest = filled as usize == size.area();
            Self { traffic: Traffic::of(&grid), grid, size, mode: None, at_rest }
        });
        let fits = |&mode: &Mode| !mode.is_inward() && board.check_mode(mode).is_ok();
        board.mode = Mode::ALL.into_iter().find(fits);
        board
    }

    /// This board with each block replaced, in reading order. The walls stay, and so does the mode if
    /// the new headings fit it.
    pub(crate) fn map_blocks(&self, mut replace: impl FnMut(Cell, Block) -> Block) -> Self {
        let board = Self::from_tiles(self.size, |cell| match self.tile(cell) {
            Tile::Block(block) => Tile::Block(replace(cell, block)),
            other => other,
        });
        match self.mode {
            Some(mode) if board.check_mode(mode).is_ok() => board.in_mode(mode),
            _ => board,
        }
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

    /// This board with every block heading as `mode` has it. Nothing moves before the next pop.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Mode};
    /// let board = "AS BS BS AS".parse::<Board>()?.with_mode(Mode::OutwardHorizontal);
    /// assert_eq!(format!("{board:#}"), "AL BL BR AR");
    /// assert_eq!(board.mode(), Some(Mode::OutwardHorizontal));
    /// assert!(board.check_mode(Mode::Left).is_err());
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        let turned = |cell, block| Block { heading: mode.heading(self.size, cell), ..block };
        self.map_blocks(turned).in_mode(mode)
    }

    /// Names the mode of a board whose headings fit it.
    fn in_mode(self, mode: Mode) -> Self {
        let traffic = if mode.is_inward() {
            Traffic::Inward(Middle::of(mode, self.size))
        } else {
            Traffic::of(&self.grid)
        };
        Self { mode: Some(mode), traffic, ..self }
    }

    /// The mode that it was set up in, which no pop changes. That is the one given to
    /// [`with_mode`](Self::with_mode), or else the first of [`Mode::ALL`] that fits its headings and is
    /// not inward, if one does.
    ///
    /// A board's text and saved form name only an inward mode. So a board with few blocks may be read
    /// back in another mode, which moves those blocks in just the same way.
    pub fn mode(&self) -> Option<Mode> {
        self.mode
    }

    /// Checks that [`with_mode`](Self::with_mode) would change no heading.
    ///
    /// # Errors
    ///
    /// Fails with the first block that heads another way.
    pub fn check_mode(&self, mode: Mode) -> Result<(), SetupError> {
        // A mode has one heading for each half of a row.
        let left_half = before(Spot::of(self.size.middle()).col());
        for row in self.grid.live_range() {
            let heading_as_at = |col| {
                self.grid.heading_in(row, mode.heading(self.size, Spot::new(row, col).cell()))
            };
            let fitting = heading_as_at(0) & left_half | heading_as_at(SIDE - 1) & !left_half;
            if let Some(col) = ones(self.grid.blocks_in(row) & !fitting).next() {
                return Err(SetupError::WrongHeading(mode, Spot::new(row, col).cell()));
            }
        }
        Ok(())
    }

    /// The mode, if the headings do not tell it.
    pub(crate) fn inward_mode(&self) -> Option<Mode> {
        self.mode.filter(|mode| mode.is_inward())
    }
}

/// # Finding pairs
impl Board {
    /// Whether the game goes on. A pop includes its movement, so this never judges falling blocks.
    pub fn status(&self) -> Status {
        match self.best_link() {
            Some(_) => Status::Playing,
            None if self.is_cleared() => Status::Cleared,
            None => Status::Stuck,
        }
    }

    /// The pair that the judge's strategy pops next: the one with the fewest segments, then the first
    /// block, then the first other block. It may lose a game that other pops would win.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AS BS BS AS".parse()?;
    /// assert_eq!(board.best_link(), board.link((0, 1), (0, 2)).ok());
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[inline]
    pub fn best_link(&self) -> Option<Link> {
        self.grid.best_link()
    }

    /// Every legal pair, once, sorted by its ends. The iterator does not allocate.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AS AS BS AS".parse()?;
    /// let segments: Vec<_> = board.links().map(|link| link.segments()).collect();
    /// assert_eq!(segments, [1, 3, 3]);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[inline]
    pub fn links(&self) -> Pairs<'_> {
        Pairs::new(&self.grid)
    }

    /// The link between two cells, given in either order.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Refusal};
    /// let board: Board = "AS BS\nBS AS".parse()?;
    /// assert_eq!(board.link((0, 0), (1, 1)), Err(Refusal::NoPath));
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with the first [`Refusal`] that applies, in the order they are declared.
    pub fn link(&self, a: impl Into<Cell>, b: impl Into<Cell>) -> Result<Link, Refusal> {
        let (a, b) = (a.into(), b.into());
        self.check_pair(a, b)?;
        let [from, to] = [a.min(b), a.max(b)].map(|cell| self.grid.reach(Spot::of(cell)));
        self.grid.route(from, to).ok_or(Refusal::NoPath)
    }

    fn check_pair(&self, a: Cell, b: Cell) -> Result<(), Refusal> {
        if let Some(outside) = [a, b].into_iter().find(|&cell| !self.size().contains(cell)) {
            return Err(Refusal::OffBoard(outside));
        }
        if a == b {
            return Err(Refusal::SameCell);
        }
        let symbol =
            |cell| self.get(cell).map(|block| block.symbol).ok_or(Refusal::EmptyCell(cell));
        let (a, b) = (symbol(a)?, symbol(b)?);
        if a == b { Ok(()) } else { Err(Refusal::DifferentSymbols(a, b)) }
    }

    #[inline(always)]
    fn check_link(&self, link: Link) -> Result<(), Refusal> {
        let [a, b] = link.spots().map(|spot| self.grid.symbols[spot]);
        // A link from a larger board may detour past the margin. Its bends share that line.
        let [bend, _] = link.bends();
        let is_near = (bend.row() <= self.size.rows() + 1) & (bend.col() <= self.size.cols() + 1);
        if a == b && Symbol::from_code(a).is_some() && is_near && self.grid.is_clear(link) {
            return Ok(());
        }
        self.check_pair(link.from(), link.to()).and(Err(Refusal::Blocked))
    }
}

/// # Popping
impl Board {
    /// Removes a linked pair, and moves the other blocks until they rest. [`Board`] has an example.
    ///
    /// # Errors
    ///
    /// A link from another position is checked against this one. If it does not hold here, the board
    /// stays as it is.
    pub fn pop(&mut self, link: Link) -> Result<(), Refusal> {
        dispatch!(simd_level(), simd => {
            self.check_link(link)?;
            self.remove_and_settle(simd, link);
            Ok(())
        })
    }

    /// Like [`pop`](Self::pop), and returns the moves of each round in order, for animation.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let mut board: Board = "BR CS CL".parse()?;
    /// let rounds = board.pop_with_moves(board.link((0, 1), (0, 2))?)?;
    /// assert_eq!(rounds.len(), 2);
    /// assert_eq!(rounds[1][0].to, (0, 2).into());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`pop`](Self::pop) does.
    pub fn pop_with_moves(&mut self, link: Link) -> Result<Vec<Vec<Move>>, Refusal> {
        self.check_link(link)?;
        let mut rounds = Vec::new();
        let (holes, was_at_rest) = self.remove(link);
        self.grid.play_rounds(holes, was_at_rest, self.traffic.middle(), Some(&mut rounds));
        dispatch!(simd_level(), simd => self.grid.refresh(simd));
        Ok(rounds)
    }

    /// Pops the [`best_link`](Self::best_link) and returns it, unless there is none.
    #[inline]
    pub fn pop_best(&mut self) -> Option<Link> {
        self.best_link().filter(|&link| self.pop(link).is_ok())
    }

    /// Plays the judge's strategy until no pair is left.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let mut board: Board = "AR BS BS CS AS".parse()?;
    /// board.play_out();
    /// assert_eq!(board.to_string(), "...C.");
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn play_out(&mut self) {
        while self.pop_best().is_some() {}
    }

    /// The game that [`play_out`](Self::play_out) plays, one pop at a time.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AR BS BS AS".parse()?;
    /// let boards: Vec<_> = board.trace().map(|step| step.after.to_string()).collect();
    /// assert_eq!(boards, ["..AA", "...."]);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn trace(&self) -> impl Iterator<Item = Step> + use<> {
        let mut board = self.clone();
        core::iter::from_fn(move || {
            let link = board.best_link()?;
            let before = board.clone();
            let symbol = board.get(link.from())?.symbol;
            let rounds = board.pop_with_moves(link).ok()?;
            Some(Step { before, symbol, link, rounds, after: board.clone() })
        })
    }

    /// The position after popping each pair of cells in turn.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// let board: Board = "AR BS BS AS".parse()?;
    /// assert!(board.replay([((0, 1), (0, 2)), ((0, 2), (0, 3))])?.is_cleared());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails at the first pair that is refused.
    pub fn replay<C: Into<Cell>>(
        &self,
        pops: impl IntoIterator<Item = (C, C)>,
    ) -> Result<Self, ReplayError> {
        let mut board = self.clone();
        board.pop_pairs(pops)?;
        Ok(board)
    }

    /// Pops each pair of cells in turn, and returns their links.
    pub(crate) fn pop_pairs<C: Into<Cell>>(
        &mut self,
        pops: impl IntoIterator<Item = (C, C)>,
    ) -> Result<Vec<Link>, ReplayError> {
        let pop = |(index, (a, b))| {
            let popped = self.link(a, b).and_then(|link| self.pop(link).map(|()| link));
            popped.map_err(|refusal| ReplayError { index, refusal })
        };
        pops.into_iter().enumerate().map(pop).collect()
    }

    /// Takes the pair off, and returns its holes and whether the board was at rest.
    #[inline(always)]
    fn remove(&mut self, link: Link) -> ([Spot; 2], bool) {
        let holes = link.spots();
        holes.into_iter().for_each(|hole| self.grid.remove(hole));
        (holes, core::mem::replace(&mut self.at_rest, true))
    }

    #[inline(always)]
    pub(crate) fn remove_and_settle<S: Simd>(&mut self, simd: S, link: Link) {
        let (holes, was_at_rest) = self.remove(link);
        match self.traffic {
            Traffic::Still => {}
            Traffic::OneWay(heading) if was_at_rest => self.grid.close_up(holes, heading),
            Traffic::Inward(middle) => self.grid.play_rounds(holes, was_at_rest, middle, None),
            _ => self.grid.play_rounds(holes, was_at_rest, Middle::NONE, None),
        }
        self.grid.refresh(simd);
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
        self.mode = source.mode;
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
            && self.inward_mode() == other.inward_mode()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.grid.symbols).hash(state);
    }
}
