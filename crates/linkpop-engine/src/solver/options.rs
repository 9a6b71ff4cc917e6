//! Which pops to try in a position, and in what order.
//!
//! Where blocks move, any pop may matter. Where nothing does, removing blocks never breaks a link, so the
//! order of pops is free and the only way to go wrong is to pair a symbol badly. Then:
//!
//! - if the last two or four of a symbol can go at once, that is the only option;
//! - a pair that one branch pops is *barred* in the branches after it, for a game that pops it later could
//!   just as well have popped it first.

use alloc::vec;
use alloc::vec::Vec;

use fastrand::Rng;

use crate::board::Traffic;
use crate::grid::spot::Spot;
use crate::{Board, Heading, Link, Symbol};

pub(super) type Pair = [Spot; 2];

#[derive(Clone)]
pub(super) struct Options {
    /// The most promising one last.
    untried: Vec<Link>,
    barred: Vec<Pair>,
}

impl Options {
    pub(super) fn of(board: &Board, barred: Vec<Pair>, rng: &mut Rng) -> Self {
        let counts = counts(board);
        let left_of = |link| counts[code(board, link)];
        let mut untried = Vec::with_capacity(16);
        untried.extend(board.links());
        if board.traffic == Traffic::Still
            && let Some(safe) = safe_pop(board, &untried, left_of)
        {
            untried = vec![safe];
        }
        untried.retain(|link| !barred.contains(&link.spots()));
        untried.sort_by_cached_key(|&link| {
            // The last two of a symbol have no better partner to wait for, a long link is the likeliest to
            // be lost, and a pop at the rear of one-way traffic disturbs least. The weights are empirical.
            let merit = 100 * i32::from(left_of(link) == 2) + 30 * link.segments() as i32;
            merit - 7 * lead(board, link) + rng.i32(0..100)
        });
        Self { untried, barred }
    }

    /// The next pop to try on `board`, with the pairs that are barred after it.
    pub(super) fn take(&mut self, board: &Board) -> Option<(Link, Vec<Pair>)> {
        let link = self.untried.pop()?;
        let mut barred = self.barred.clone();
        barred.retain(|&pair| are_apart(pair, link.spots()));
        if board.traffic == Traffic::Still {
            self.barred.push(link.spots());
            self.barred.sort_unstable();
        }
        Some((link, barred))
    }

    pub(super) fn barred(&self) -> &[Pair] {
        &self.barred
    }

    pub(super) fn is_spent(&self) -> bool {
        self.untried.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Link>() * (self.untried.capacity() + self.barred.capacity())
    }
}

/// How many blocks are left of each symbol, by its code.
pub(super) fn counts(board: &Board) -> [u16; Symbol::COUNT + 1] {
    let mut counts = [0; Symbol::COUNT + 1];
    board.grid.spots().for_each(|spot| counts[usize::from(board.grid.symbols[spot])] += 1);
    counts
}

/// A pop after which its symbol is gone, or one more legal pop from it.
fn safe_pop(board: &Board, links: &[Link], left_of: impl Fn(Link) -> u16) -> Option<Link> {
    let are_partners =
        |a: Link, b: Link| code(board, a) == code(board, b) && are_apart(a.spots(), b.spots());
    links.iter().copied().find(|&link| match left_of(link) {
        2 => true,
        4 => links.iter().any(|&other| are_partners(link, other)),
        _ => false,
    })
}

/// How far ahead in one-way traffic the two blocks are, together.
fn lead(board: &Board, link: Link) -> i32 {
    let (rows, cols) = (link.from().row + link.to().row, link.from().col + link.to().col);
    match board.traffic {
        Traffic::OneWay(Heading::Up) => -rows,
        Traffic::OneWay(Heading::Down) => rows,
        Traffic::OneWay(Heading::Left) => -cols,
        Traffic::OneWay(Heading::Right) => cols,
        _ => 0,
    }
}

fn are_apart(a: Pair, b: Pair) -> bool {
    !a.iter().any(|end| b.contains(end))
}

fn code(board: &Board, link: Link) -> usize {
    board.grid.symbols[link.spots()[0]].into()
}
