//! What the search needs of a position.

use alloc::vec::Vec;

use crate::grid::spot::Spot;
use crate::{Board, Cell, Heading};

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
    /// They are enough until [`Position::review`] says otherwise.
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

    /// The key that `pop` leads to, given that other branches see to the `tried` pops.
    fn peek(&mut self, pop: Pop, tried: &[Pop]) -> &[u32];

    /// Makes the pop that was last peeked at.
    fn enter(&mut self);

    /// The cells that a pop's blocks stand on.
    fn cells(&self, pop: Pop) -> (Cell, Cell);

    /// Whether it is proved that only the `tried` pops could clear the board.
    fn is_dead_end(&mut self, tried: &[Pop]) -> bool;

    /// Makes a test for some other proof that the start is lost, if one is due, and says whether that is it.
    fn refute(&mut self) -> Option<bool> {
        None
    }

    /// Whether the guesses so far have lost their ground. It may put that off until its `last_chance`.
    fn review(&mut self, _last_chance: bool) -> bool {
        false
    }

    /// The memory that it needs to read its keys.
    fn bytes(&self) -> usize {
        0
    }
}

/// Whether the block on `spot` can never move: it stays, or faces the edge, a wall or the middle line.
pub(super) fn is_fixed(board: &Board, spot: Spot) -> bool {
    let grid = &board.grid;
    let heading = grid.headings[spot].unwrap_or(Heading::Stay);
    let ahead = spot.ahead(heading);
    heading == Heading::Stay
        || board.traffic.middle().holds(spot)
        || grid.headings[ahead].is_some() && grid.block(ahead).is_none()
}
