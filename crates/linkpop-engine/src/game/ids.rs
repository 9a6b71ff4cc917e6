//! Which block is which. A board does not know, so that the searches have nothing more to copy.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Board, Cell, Link, Move, ParseError, Refusal, Size};

/// Names one block of a [`Game`](crate::Game) through moves, undo, reshuffles and saving. It is the
/// block's place among the [`blocks`](Board::blocks) of the start, and its text is that number.
/// Needs the feature `game`.
///
/// ```
/// # use linkpop_engine::Game;
/// let mut game = Game::new("AR BS BS AS".parse()?);
/// let id = game.id_at((0, 0)).unwrap();
/// game.play((0, 1), (0, 2))?;
/// assert_eq!((id.index(), game.cell_of(id)), (0, Some((0, 2).into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct BlockId(u16);

impl BlockId {
    /// Its number, from 0, for a list of sprites or faces.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for BlockId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BlockId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self).map_err(|_| ParseError::new("a block's number", text))
    }
}

/// The identities of a board's blocks.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Ids {
    size: Size,
    by_cell: Vec<Option<BlockId>>,
}

impl Ids {
    pub(super) fn new(start: &Board) -> Self {
        Self::placing((0..).map(BlockId), start)
    }

    /// Gives `ids` to the blocks of `board`, in reading order.
    pub(super) fn placing(ids: impl IntoIterator<Item = BlockId>, board: &Board) -> Self {
        let size = board.size();
        let mut by_cell = vec![None; size.area()];
        for ((cell, _), id) in board.blocks().zip(ids) {
            by_cell[size.index(cell)] = Some(id);
        }
        Self { size, by_cell }
    }

    pub(super) fn get(&self, cell: Cell) -> Option<BlockId> {
        self.size.contains(cell).then(|| self.by_cell[self.size.index(cell)])?
    }

    /// The identity of a block that is known to be there.
    pub(super) fn of(&self, cell: Cell) -> BlockId {
        self.get(cell).expect("every block has an identity")
    }

    /// In reading order.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (BlockId, Cell)> {
        self.size.cells().zip(&self.by_cell).filter_map(|(cell, &id)| Some((id?, cell)))
    }

    /// By [`BlockId::index`], the cell of each block that is left.
    pub(super) fn cells(&self) -> Vec<Option<Cell>> {
        let mut cells = vec![None; self.size.area()];
        self.blocks().for_each(|(id, cell)| cells[id.index()] = Some(cell));
        cells
    }

    /// Pops a pair on the board that these identities belong to, and follows its blocks.
    pub(super) fn pop(&mut self, board: &mut Board, link: Link) -> Result<Vec<Vec<Move>>, Refusal> {
        let rounds = board.pop_with_moves(link)?;
        for end in [link.from(), link.to()] {
            self.by_cell[self.size.index(end)] = None;
        }
        rounds.iter().flatten().for_each(|step| _ = self.follow(step));
        Ok(rounds)
    }

    /// Makes one move, and says whose it is.
    pub(super) fn follow(&mut self, step: &Move) -> BlockId {
        self.by_cell.swap(self.size.index(step.from), self.size.index(step.to));
        self.of(step.to)
    }

    /// The two blocks that each of `pops` takes from `board`, for as long as they are legal.
    pub(super) fn pairs_of(
        &self,
        board: &Board,
        pops: &[Link],
    ) -> impl Iterator<Item = [BlockId; 2]> {
        let mut board = board.clone();
        let mut ids = self.clone();
        pops.iter().map_while(move |&link| {
            let pair = [ids.get(link.from())?, ids.get(link.to())?];
            ids.pop(&mut board, link).is_ok().then_some(pair)
        })
    }
}
