pub(crate) mod trace;

use alloc::vec;
use alloc::vec::Vec;

use crate::{Board, Link, Move, Refusal};

/// A board with its history, for undo and redo.
///
/// ```
/// # use linkpop_engine::{Game, Status};
/// let mut game = Game::new("AR BS BS AS".parse()?);
/// game.pop(game.hint().unwrap())?;
/// assert_eq!(game.board().to_string(), "..AA");
/// game.undo();
/// assert_eq!(game.board().to_string(), "ABBA");
/// game.redo();
/// game.pop(game.board().link((0, 2), (0, 3))?)?;
/// assert_eq!(game.board().status(), Status::Cleared);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each of `links`.
    boards: Vec<Board>,
    links: Vec<Link>,
    /// How many of `links` are in force. The rest can be redone.
    played: usize,
}

impl Game {
    /// Starts a game from any position.
    pub fn new(start: Board) -> Self {
        Self { boards: vec![start], links: Vec::new(), played: 0 }
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Board {
        &self.boards[0]
    }

    /// The current position, which answers all questions about pairs.
    pub fn board(&self) -> &Board {
        &self.boards[self.played]
    }

    /// The pops that lead from the start to the current position.
    pub fn history(&self) -> &[Link] {
        &self.links[..self.played]
    }

    /// The pops that [`redo`](Self::redo) would make again, next one first.
    pub fn undone(&self) -> &[Link] {
        &self.links[self.played..]
    }

    /// A legal pair that is easy to see. For one that keeps the board solvable, ask [`Board::solve`].
    pub fn hint(&self) -> Option<Link> {
        self.board().best_link()
    }

    /// Pops a pair, and forgets the pops that were undone.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop(&mut self, link: Link) -> Result<(), Refusal> {
        self.record(link, Board::pop)
    }

    /// Like [`pop`](Self::pop), and returns the moves of each round in order, for animation.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop_with_moves(&mut self, link: Link) -> Result<Vec<Vec<Move>>, Refusal> {
        self.record(link, Board::pop_with_moves)
    }

    /// Takes back the last pop with its movement, and returns it, unless this is the start.
    pub fn undo(&mut self) -> Option<Link> {
        self.played = self.played.checked_sub(1)?;
        Some(self.links[self.played])
    }

    /// Makes the last undone pop again, and returns it, unless there is none.
    pub fn redo(&mut self) -> Option<Link> {
        let link = *self.links.get(self.played)?;
        self.played += 1;
        Some(link)
    }

    fn record<T>(
        &mut self,
        link: Link,
        pop: impl FnOnce(&mut Board, Link) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut board = self.board().clone();
        let outcome = pop(&mut board, link)?;
        self.links.truncate(self.played);
        self.links.push(link);
        self.played += 1;
        self.boards.truncate(self.played);
        self.boards.push(board);
        Ok(outcome)
    }
}

impl From<Board> for Game {
    fn from(start: Board) -> Self {
        Self::new(start)
    }
}
