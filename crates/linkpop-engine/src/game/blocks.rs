//! The blocks of a game, by identity.

use alloc::vec::Vec;

use crate::{Block, BlockId, Board, Cell, Game, Symbol};

impl Game {
    /// The blocks that are left, in reading order: all that an app needs to draw.
    ///
    /// ```
    /// # use linkpop_engine::Game;
    /// // The four Fs are flowers: any two match, but each has its own face.
    /// let game = Game::new("FS AS FS\nFS AS FS".parse()?);
    /// let (id, cell, block) = game.blocks().last().unwrap();
    /// assert_eq!((game.id_at(cell), block.symbol.to_char()), (Some(id), 'F'));
    /// assert_eq!(["plum", "orchid", "bamboo", "chrysanthemum"][game.face(id).unwrap()], "chrysanthemum");
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn blocks(&self) -> impl Iterator<Item = (BlockId, Cell, Block)> {
        self.board().blocks().map(|(cell, block)| (self.stage().ids.of(cell), cell, block))
    }

    /// The identity of the block on `cell`, if there is one.
    pub fn id_at(&self, cell: impl Into<Cell>) -> Option<BlockId> {
        self.stage().ids.get(cell.into())
    }

    /// Where a block is now, unless it has been popped.
    pub fn cell_of(&self, id: BlockId) -> Option<Cell> {
        self.stage().ids.blocks().find(|&(other, _)| other == id).map(|(_, cell)| cell)
    }

    /// Which of the blocks with its symbol this one is, from 0, if it belongs to this game. It
    /// never changes, so it can choose among faces that match as a group.
    pub fn face(&self, id: BlockId) -> Option<usize> {
        self.faces.get(id.index()).map(|&face| face.into())
    }
}

/// For each block in reading order, how many before it have its symbol.
pub(super) fn faces(start: &Board) -> Vec<u16> {
    let mut seen = [0; Symbol::COUNT];
    let faces = start.blocks().map(|(_, block)| {
        let alike = &mut seen[block.symbol.index()];
        *alike += 1;
        *alike - 1
    });
    faces.collect()
}
