//! Deals that can be cleared.
//!
//! Movement does not depend on symbols. So a shape has a solvable deal exactly if its *blank* board,
//! on which all blocks match, can be cleared: give each pair that went together a symbol.

use alloc::vec::Vec;

use rand::Rng;
use rand::seq::SliceRandom;

use super::order::{careful_order, random_order};
use super::stranded::strands_a_block;
use super::{BLANK, Dealer};
use crate::game::ids::Ids;
use crate::{Block, Board, Budget, Link, SetupError, Symbol, Verdict};

/// How many even deals are tried, and how hard, before a board is built instead.
const ATTEMPTS: usize = 8;
const STEPS_PER_ATTEMPT: u64 = 5000;
/// How often a built board that the solver cannot clear is given its symbols anew.
const RELABELLINGS: usize = 3;
/// A blank board with more blocks has too many legal pairs for the solver to settle it.
const MOST_BLOCKS_TO_SOLVE: usize = 48;

impl Dealer {
    /// A board with the symbols of an even deal, and pops that clear it. [`Game::deal`](crate::Game::deal)
    /// makes a game of the two.
    ///
    /// It is the first of a few even deals that the solver clears. Where those are rare, as with two
    /// blocks of each symbol, the board is built around a random order of pops instead. On a large
    /// shape with walls the solver may then miss that order, so store the pops with the board.
    ///
    /// # Errors
    ///
    /// Fails if the number of blocks is odd. Only a shape with walls can also be
    /// [`Unsolvable`](SetupError::Unsolvable) or [`Undecided`](SetupError::Undecided).
    pub fn solvable<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<(Board, Vec<Link>), SetupError> {
        for _ in 0..ATTEMPTS {
            let board = self.even(rng)?;
            if let Verdict::Cleared(pops) =
                board.solve(Budget::for_steps(STEPS_PER_ATTEMPT, &board))
            {
                return Ok((board, pops));
            }
        }
        let mut pairs = self.pairs()?;
        pairs.shuffle(rng);
        let (blank, pops) = self.cleared_blank(rng)?;
        // A board that is stored without its pops has good hints only if the solver can clear it.
        for _ in 0..RELABELLINGS {
            let board = labelled(&blank, &pops, &pairs);
            if let Verdict::Cleared(_) = board.solve(Budget::for_steps(STEPS_PER_ATTEMPT, &board)) {
                return Ok((board, pops));
            }
            pairs.shuffle(rng);
        }
        Ok((labelled(&blank, &pops, &pairs), pops))
    }

    /// A blank board, and pops that clear it. Without walls any order does, for the top blocks of
    /// two columns link over the margin.
    fn cleared_blank<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<(Board, Vec<Link>), SetupError> {
        let has_one_blank = self.headings.len() <= 1;
        for attempt in 0..if has_one_blank { 1 } else { ATTEMPTS } {
            let blank = self.fill(|_| BLANK.symbol, rng);
            if let Some(pops) = (0..ATTEMPTS).find_map(|_| random_order(&blank, rng)) {
                return Ok((blank, pops));
            }
            if attempt == 0 && strands_a_block(&self.shape, &self.headings) {
                return Err(SetupError::Unsolvable);
            }
            if let Some(pops) = careful_order(&blank, rng) {
                return Ok((blank, pops));
            }
            if blank.blocks_left() <= MOST_BLOCKS_TO_SOLVE {
                match blank.solve(Budget::default()) {
                    Verdict::Cleared(pops) => return Ok((blank, pops)),
                    Verdict::Impossible if has_one_blank => return Err(SetupError::Unsolvable),
                    _ => {}
                }
            }
        }
        Err(SetupError::Undecided)
    }
}

/// `blank` with the blocks of each pop given the next of `symbols`.
fn labelled(blank: &Board, pops: &[Link], symbols: &[Symbol]) -> Board {
    let ids = Ids::new(blank);
    let mut labels = alloc::vec![BLANK.symbol; blank.blocks_left()];
    for (pair, &symbol) in ids.pairs_of(blank, pops).zip(symbols) {
        pair.into_iter().for_each(|id| labels[id.index()] = symbol);
    }
    blank.map_blocks(|cell, block| Block { symbol: labels[ids.of(cell).index()], ..block })
}
