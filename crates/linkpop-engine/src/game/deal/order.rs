//! Orders of pops that clear a blank board, on which all blocks match.

use alloc::vec::Vec;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::pick;
use crate::game::ids::Ids;
use crate::game::solver::Work;
use crate::grid::spot::Spot;
use crate::{BlockId, Board, Cell, Link};

/// Guessing two blocks is far cheaper than listing a blank board's pairs. After so many wrong guesses,
/// any pair will do.
const GUESSES: usize = 500;
const SQUEAKY_WHEEL_ATTEMPTS: usize = 100;
/// A block's partner is among the first few that it can have, which are not far apart in the queue.
const CHOICES: usize = 3;
const CHOICES_SPAN: usize = 64;

/// Pops a random legal pair each time.
pub(super) fn random_order<R: Rng + ?Sized>(
    blank: &Board,
    spent: &mut Work,
    rng: &mut R,
) -> Option<Vec<Link>> {
    let mut board = blank.clone();
    let mut pops = Vec::new();
    while !board.is_cleared() {
        let cells: Vec<Cell> = board.grid.spots().map(Spot::cell).collect();
        *spent += Work::POP + Work::BLOCK * cells.len();
        let guess = (0..GUESSES).find_map(|_| {
            *spent += Work::ROUTE * 3;
            board.link(pick(&cells, rng), pick(&cells, rng)).ok()
        });
        let link = guess.or_else(|| board.best_link())?;
        board.pop(link).ok()?;
        pops.push(link);
    }
    Some(pops)
}

/// Squeaky-wheel optimisation. Among many walls, random pops leave blocks that are far apart or in dead
/// ends. So this works across the board from one side, and the blocks that an attempt leaves over go
/// first in the next. It gives up once `spent` reaches `limit`.
pub(super) fn squeaky_wheel_order<R: Rng + ?Sized>(
    blank: &Board,
    spent: &mut Work,
    limit: Work,
    rng: &mut R,
) -> Option<Vec<Link>> {
    let mut queue: Vec<BlockId> = Ids::new(blank).blocks().map(|(id, _)| id).collect();
    for _ in 0..SQUEAKY_WHEEL_ATTEMPTS {
        let (mut board, mut ids) = (blank.clone(), Ids::new(blank));
        let mut pops = Vec::new();
        loop {
            if *spent >= limit {
                return None;
            }
            let Some(link) = first_in_queue(&board, &ids, &queue, spent, rng) else { break };
            ids.pop(&mut board, link).expect("the board gave this link");
            pops.push(link);
        }
        if board.is_cleared() {
            return Some(pops);
        }
        let mut left: Vec<BlockId> = ids.blocks().map(|(id, _)| id).collect();
        queue.retain(|id| !left.contains(id));
        left.shuffle(rng);
        queue.splice(..0, left);
    }
    None
}

/// A link of the first block in `queue` that has one.
fn first_in_queue<R: Rng + ?Sized>(
    board: &Board,
    ids: &Ids,
    queue: &[BlockId],
    spent: &mut Work,
    rng: &mut R,
) -> Option<Link> {
    let cell_of = ids.cells();
    let cells: Vec<Cell> = queue.iter().filter_map(|id| cell_of[id.index()]).collect();
    *spent += Work::POP * 2 + Work::BLOCK * board.size().area();
    cells.iter().enumerate().find_map(|(index, &first)| {
        let link_to = |&other: &Cell| board.link(first, other).ok();
        let others = &cells[index + 1..];
        let nearest = others.iter().position(|other| link_to(other).is_some());
        *spent += Work::ROUTE * nearest.map_or(others.len(), |nearest| nearest + CHOICES_SPAN / 2);
        let links = others[nearest?..].iter().take(CHOICES_SPAN).filter_map(link_to);
        Vec::from_iter(links.take(CHOICES)).choose(rng).copied()
    })
}
