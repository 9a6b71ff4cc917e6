//! Orders of pops that clear a blank board, on which all blocks match.

use alloc::vec::Vec;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::pick;
use crate::game::ids::Ids;
use crate::{BlockId, Board, Cell, Link};

/// Guessing two blocks is far cheaper than listing a blank board's pairs, unless few are legal.
const GUESSES: usize = 500;
const CAREFUL_ATTEMPTS: usize = 100;

/// Pops any legal pair each time.
pub(super) fn random_order<R: Rng + ?Sized>(blank: &Board, rng: &mut R) -> Option<Vec<Link>> {
    let mut board = blank.clone();
    let mut pops = Vec::new();
    while !board.is_cleared() {
        let cells: Vec<Cell> = board.blocks().map(|(cell, _)| cell).collect();
        let guess =
            (0..GUESSES).find_map(|_| board.link(pick(&cells, rng), pick(&cells, rng)).ok());
        let link = guess.or_else(|| board.links().choose(rng))?;
        board.pop(link).ok()?;
        pops.push(link);
    }
    Some(pops)
}

/// Among many walls, random pops leave blocks that are far apart or in dead ends. So this works across
/// the board from one side, and the blocks that an attempt leaves over go first in the next.
pub(super) fn careful_order<R: Rng + ?Sized>(blank: &Board, rng: &mut R) -> Option<Vec<Link>> {
    let mut queue: Vec<BlockId> = Ids::new(blank).blocks().map(|(id, _)| id).collect();
    for _ in 0..CAREFUL_ATTEMPTS {
        match pop_in_turn(blank, &queue, rng) {
            Ok(pops) => return Some(pops),
            Err(mut left) => {
                queue.retain(|id| !left.contains(id));
                left.shuffle(rng);
                queue.splice(..0, left);
            }
        }
    }
    None
}

/// Always pops the first block of `queue` that has a link. Fails with the blocks that are left.
fn pop_in_turn<R: Rng + ?Sized>(
    blank: &Board,
    queue: &[BlockId],
    rng: &mut R,
) -> Result<Vec<Link>, Vec<BlockId>> {
    /// A block's partner is among the first few that it can have.
    const CHOICES: usize = 3;

    let mut board = blank.clone();
    let mut ids = Ids::new(blank);
    let mut pops = Vec::new();
    while !board.is_cleared() {
        let cell_of = ids.cells();
        let cells: Vec<Cell> = queue.iter().filter_map(|id| cell_of[id.index()]).collect();
        let link = cells.iter().enumerate().find_map(|(index, &first)| {
            let links =
                cells[index + 1..].iter().filter_map(|&other| board.link(first, other).ok());
            Vec::from_iter(links.take(CHOICES)).choose(rng).copied()
        });
        let Some(link) = link else { return Err(ids.blocks().map(|(id, _)| id).collect()) };
        ids.pop(&mut board, link).expect("the board gave this link");
        pops.push(link);
    }
    Ok(pops)
}
