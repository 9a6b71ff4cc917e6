//! What the search needs of a position.

use alloc::vec::Vec;

use super::budget::Work;
use crate::Cell;

/// A pair of blocks, in a code that only the position knows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pop(pub(super) u32);

/// A pop with its merit. The order of trying changes no verdict, only how soon a way is found.
pub(super) type Candidate = (i32, Pop);

/// How complete a list of pops is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listed {
    /// If the board can be cleared, one of these pops leads there.
    Enough,
    /// The next batch has more.
    Batch,
    /// Some legal pops are left out on an assumption, which holds until [`Position::review`] says otherwise.
    Guess,
}

/// The position in hand. It moves on by pops, and jumps back to any earlier one by its key.
pub(super) trait Position {
    /// All that decides how the game can go on. The keys of one search have one length.
    fn key(&self) -> &[u32];

    /// Becomes the position with this key, which is `depth` pops from the start.
    fn restore(&mut self, key: &[u32], depth: usize);

    /// Fills an empty list with a batch of the pops that are worth trying.
    fn list(&mut self, batch: usize, pops: &mut Vec<Candidate>) -> Listed;

    /// The key that `pop` leads to.
    fn peek(&mut self, pop: Pop) -> &[u32];

    /// Makes the pop that was last peeked at.
    fn enter(&mut self);

    /// The cells that a pop's blocks stand on in the position with this key.
    fn cells(&self, key: &[u32], pop: Pop) -> (Cell, Cell);

    /// The work that it has done since it was last asked.
    fn take_work(&mut self) -> Work;

    /// Whether a quick test proves that the start is lost. It is asked before any pop.
    fn is_lost(&mut self) -> bool {
        false
    }

    /// Whether every [`Listed::Guess`] so far must be listed again. It may put that off until its
    /// `last_chance`, when the search has nothing else left and would answer that the board is impossible.
    fn review(&mut self, _last_chance: bool) -> bool {
        false
    }

    /// The memory that it needs to read its keys.
    fn bytes(&self) -> usize {
        0
    }
}
