//! Which pairs can be popped.

use crate::grid::spot::Spot;
use crate::{Board, Cell, Link, Pairs, Refusal, Symbol};

impl Board {
    /// The pair that the judge's strategy pops next: the one with the fewest segments, then the first
    /// block, then the first other block. It may lose a game that [`Game::hint`](crate::Game::hint) wins.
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
    pub(super) fn check_link(&self, link: Link) -> Result<(), Refusal> {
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
