//! Popping pairs.

use alloc::vec::Vec;

use fearless_simd::{dispatch, prelude::*};

use crate::board::Traffic;
use crate::grid::simd_level;
use crate::grid::spot::Spot;
use crate::movement::middle::Middle;
use crate::{Board, Cell, Link, Move, Refusal, ReplayError};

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
