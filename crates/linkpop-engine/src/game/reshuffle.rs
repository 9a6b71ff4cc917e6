//! Solvable starts, and reshuffles.
//!
//! In a reshuffle the blocks change places among the cells that they fill, and each cell keeps its
//! heading. That is what a [`Mode`](crate::Mode) needs, and it leaves a board at rest as it was.

use alloc::vec::Vec;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Change, Dealer, Game, SetupError, Verdict};

/// Why [`Game::reshuffle`], which has an example, changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ReshuffleError {
    /// No block is left.
    #[error("the board is cleared, so there is nothing to reshuffle")]
    Cleared,
    /// It is proved that no arrangement can be cleared: a symbol's count is odd, or walls stop every
    /// order of pops.
    #[error("no arrangement of these blocks on their cells can be cleared")]
    Impossible,
    /// The walls leave so few ways to clear the board that none was found, nor a proof.
    #[error("found no arrangement of these blocks that can be cleared, though there may be one")]
    Undecided,
}

impl Game {
    /// Starts a game on a [`solvable`](Dealer::solvable) deal. It keeps the deal's own way to clear
    /// the board, so following its hints always wins.
    ///
    /// ```
    /// # use linkpop_engine::{Dealer, Game, Heading, Size};
    /// # use rand::SeedableRng;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
    /// assert_eq!(Game::deal(&dealer, &mut rng)?.verdict().pops().len(), 72);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`Dealer::solvable`] does.
    pub fn deal<R: Rng + ?Sized>(dealer: &Dealer, rng: &mut R) -> Result<Self, SetupError> {
        let (board, plan) = dealer.solvable(rng)?;
        let mut game = Self::new(board);
        game.stages[0].settle(Verdict::Cleared(plan));
        Ok(game)
    }

    /// Rearranges the blocks that are left, on the cells that they fill, so that following hints
    /// clears the board. A block keeps its symbol and identity, and takes its new cell's heading.
    ///
    /// It is a step like a pop: it can be undone, redone and saved, and it forgets what was undone.
    ///
    /// ```
    /// # use linkpop_engine::{Game, ReshuffleError, Status};
    /// # use rand::SeedableRng;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let mut game = Game::new("AS BS\nBS AS".parse()?);
    /// game.reshuffle(&mut rng)?;
    /// assert_eq!(game.board().status(), Status::Playing);
    ///
    /// let mut walled_in = Game::new(".. ## ..\n## AS ##\nAS ## ..".parse()?);
    /// assert_eq!(walled_in.reshuffle(&mut rng), Err(ReshuffleError::Impossible));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a [`ReshuffleError`], and then changes nothing. Without walls, it succeeds whenever
    /// blocks are left and each symbol's count is even.
    pub fn reshuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Result<Change, ReshuffleError> {
        if self.board().is_cleared() {
            return Err(ReshuffleError::Cleared);
        }
        let dealer = Dealer::redealing(self.board()).ok_or(ReshuffleError::Impossible)?;
        let (board, plan) = dealer.solvable(rng).map_err(|error| match error {
            SetupError::Unsolvable => ReshuffleError::Impossible,
            _ => ReshuffleError::Undecided,
        })?;
        let mut blocks: Vec<_> = self.blocks().map(|(id, _, block)| (id, block.symbol)).collect();
        blocks.shuffle(rng);
        let order = board.blocks().filter_map(|(_, block)| {
            let alike = blocks.iter().position(|&(_, symbol)| symbol == block.symbol)?;
            Some(blocks.remove(alike).0)
        });
        self.rearrange(&Vec::from_iter(order)).expect("the deal has this game's symbols");
        self.stages[self.played].settle(Verdict::Cleared(plan));
        Ok(self.change(self.played - 1))
    }
}
