//! A board in play, with all that an app would otherwise keep beside it.

mod blocks;
mod change;
#[cfg(feature = "rand")]
mod deal;
mod hint;
mod ids;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "rand")]
mod reshuffle;
mod route;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod stage;
mod steps;
#[cfg(feature = "proptest")]
pub(crate) mod strategies;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use self::change::{Action, Change, Shift};
#[cfg(feature = "rand")]
pub use self::deal::{
    Dealer,
    odds::{Odds, Verdicts},
    share::Share,
    survey::Survey,
};
pub use self::hint::PlanError;
pub use self::ids::BlockId;
use self::ids::Ids;
#[cfg(feature = "svg")]
pub use self::picture::Picture;
#[cfg(feature = "rand")]
pub use self::reshuffle::ReshuffleError;
pub use self::solver::{Budget, Search, Verdict};
use self::stage::Stage;
use crate::{Board, Link, Move, Refusal};

/// A board with its history, the identities of its blocks, and what is known about winning it.
///
/// A step is a pop or a reshuffle. Games are equal if they have the same start and steps, and the
/// same of those undone. With the `serde` feature a game is saved whole, and replayed when it is read.
///
/// ```
/// # use linkpop_engine::{Game, Status};
/// let mut game = Game::new("AR BS BS AS".parse()?);
/// game.pop(game.hint().unwrap())?;
/// assert_eq!(game.board().to_string(), "..AA");
/// game.undo();
/// assert_eq!((game.board(), game.undone().len()), (game.start(), 1));
/// game.redo();
/// game.play((0, 2), (0, 3))?;
/// assert_eq!((game.board().status(), game.history().len()), (Status::Cleared, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    /// The start, then the position after each of `actions`.
    pub(crate) stages: Vec<Stage>,
    /// By [`BlockId::index`](crate::BlockId::index), the face of each block.
    faces: Vec<u16>,
    actions: Vec<Action>,
    /// The pops among `actions`.
    links: Vec<Link>,
    /// How many of `actions` are in force. The rest can be redone.
    played: usize,
    /// The unfinished search of the current position.
    search: Option<Search>,
}

impl Game {
    /// Starts a game from any position.
    pub fn new(start: Board) -> Self {
        let faces = blocks::faces(&start);
        let start = Stage::new(Ids::new(&start), start, 0);
        Self {
            stages: vec![start],
            faces,
            actions: Vec::new(),
            links: Vec::new(),
            played: 0,
            search: None,
        }
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Board {
        &self.stages[0].board
    }

    /// The current position, which answers all questions about pairs.
    pub fn board(&self) -> &Board {
        &self.stage().board
    }

    /// The pops made so far. [`actions`](Self::actions) has the reshuffles too.
    pub fn history(&self) -> &[Link] {
        &self.links[..self.stage().pops]
    }

    /// The pops that [`redo`](Self::redo) would make again, next one first.
    pub fn undone(&self) -> &[Link] {
        &self.links[self.stage().pops..]
    }

    /// The steps that lead from the start to the current position.
    pub fn actions(&self) -> &[Action] {
        &self.actions[..self.played]
    }

    /// The steps that [`redo`](Self::redo) would make again, next one first.
    pub fn undone_actions(&self) -> &[Action] {
        &self.actions[self.played..]
    }

    /// Pops a pair, and forgets the steps that were undone.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop(&mut self, link: Link) -> Result<(), Refusal> {
        self.pop_with_moves(link).map(drop)
    }

    /// Like [`pop`](Self::pop), and returns the moves of each round in order. [`play`](Self::play)
    /// also says whose they are.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop_with_moves(&mut self, link: Link) -> Result<Vec<Vec<Move>>, Refusal> {
        let mut board = self.board().clone();
        let mut ids = self.stage().ids.clone();
        let rounds = ids.pop(&mut board, link)?;
        self.record(Action::Pop(link), board, ids);
        Ok(rounds)
    }

    fn stage(&self) -> &Stage {
        &self.stages[self.played]
    }
}

impl From<Board> for Game {
    fn from(start: Board) -> Self {
        Self::new(start)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
            && self.actions() == other.actions()
            && self.undone_actions() == other.undone_actions()
            && self.stages.iter().zip(&other.stages).all(|(a, b)| a.ids == b.ids)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game from {:?}", self.start())?;
        for (step, action) in self.actions.iter().enumerate() {
            write!(f, "\n{action}{}", if step < self.played { "" } else { " (undone)" })?;
            if *action == Action::Reshuffle || step + 1 == self.played {
                write!(f, "\n{:#}", self.stages[step + 1].board)?;
            }
        }
        Ok(())
    }
}
