//! Where the blocks are, given which of them are left.
//!
//! A train closes up over the cells that it started on. So a block's *place* is the number of blocks left
//! ahead of it, and taking any block off frees just the cell at the tail:
//!
//! ```text
//!   place   3 2 1 0            3 2 1 0
//!           D C B A #    →     . D C A #
//! ```

use alloc::boxed::Box;
use alloc::vec::Vec;

use fearless_simd::Simd;

use super::bitset;
use crate::game::solver::budget::Work;
use crate::grid::Grid;
use crate::grid::bits::{before, ones};
use crate::grid::spot::Spot;
use crate::path::route::Reach;
use crate::{Block, Board, Heading};

/// A block's number. Those of a train follow each other, front first.
pub(super) type Id = usize;

/// A block of a train.
#[derive(Clone, Copy)]
struct Member {
    block: Block,
    /// Where it started.
    home: Spot,
    /// The [`Id`] of its train's first block.
    front: u16,
    /// The blocks ahead of it, as bits of its train.
    ahead: u32,
}

#[derive(Clone)]
pub(super) struct Layout {
    members: Vec<Member>,
    /// At each train's front: which of its blocks are left.
    trains: Vec<u32>,
    /// The set of the blocks that are left.
    left: Vec<u32>,
    /// Routes read only the occupancy masks, so only those are kept up to date.
    grid: Box<Grid>,
    /// What has been done with it since it was last paid for.
    pub(super) work: Work,
}

impl Layout {
    /// `None` unless each block stays, is stopped for good, or stands right behind one with its heading.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let count = board.blocks_left();
        let mut members = Vec::with_capacity(count);
        let mut trains = alloc::vec![0; count];
        for mut home in board.grid.spots() {
            let heading = board.grid.headings[home];
            let front = members.len();
            while let Some(block) = board.grid.block(home)
                && Some(block.heading) == heading
                && is_fixed(board, home) == (members.len() == front)
            {
                let ahead = before(members.len() - front);
                trains[front] = ahead << 1 | 1;
                members.push(Member { block, home, front: front as u16, ahead });
                home = home.behind(block.heading);
            }
        }
        let mut left = bitset::empty(count);
        (0..count).for_each(|id| bitset::toggle(&mut left, id));
        let (grid, work) = (board.grid.clone(), Work::default());
        (members.len() == count).then_some(Self { members, trains, left, grid, work })
    }

    /// The set of the blocks that are left.
    pub(super) fn left(&self) -> &[u32] {
        &self.left
    }

    /// How many blocks it started with.
    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub(super) fn has(&self, id: Id) -> bool {
        bitset::contains(&self.left, id)
    }

    #[inline(always)]
    pub(super) fn symbol_index(&self, id: Id) -> usize {
        self.members[id].block.symbol.index()
    }

    /// The first block of its train.
    #[inline(always)]
    pub(super) fn front(&self, id: Id) -> Id {
        self.members[id].front.into()
    }

    #[inline(always)]
    pub(super) fn place(&self, id: Id) -> usize {
        (self.trains[self.front(id)] & self.members[id].ahead).count_ones() as usize
    }

    /// How many blocks are left behind it.
    #[inline(always)]
    pub(super) fn followers(&self, id: Id) -> usize {
        (self.trains[self.front(id)] & !self.members[id].ahead << 1).count_ones() as usize
    }

    /// Where a block stands when just the blocks of a set are left.
    pub(super) fn spot_among(&self, left: &[u32], id: Id) -> Spot {
        let place = (self.front(id)..id).filter(|&ahead| bitset::contains(left, ahead)).count();
        self.members[self.front(id) + place].home
    }

    /// Takes a block off, or puts it back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, id: Id) {
        let front = self.front(id);
        let bit = self.members[id].ahead + 1;
        let others = (self.trains[front] & !bit).count_ones() as usize;
        let tail = self.members[front + others].home;
        self.work += Work::BLOCK;
        self.trains[front] ^= bit;
        bitset::toggle(&mut self.left, id);
        self.grid.rows[tail.row()] ^= 1 << tail.col();
        self.grid.cols[tail.col()] ^= 1 << tail.row();
    }

    /// Leaves just the blocks of a set.
    #[inline(always)]
    pub(super) fn restore(&mut self, left: &[u32]) {
        for (word, &wanted) in left.iter().enumerate() {
            for bit in ones(self.left[word] ^ wanted) {
                self.toggle(32 * word + bit);
            }
        }
    }

    #[inline(always)]
    pub(super) fn reach(&self, id: Id) -> Reach {
        self.grid.reach(self.members[self.front(id) + self.place(id)].home)
    }

    /// What the block would reach to either side if it stood at `place`.
    #[inline(always)]
    pub(super) fn side_reach(&self, id: Id, place: usize) -> Reach {
        let member = self.members[self.front(id) + place];
        self.grid.reach(member.home).sideways(member.block.heading)
    }

    #[inline(always)]
    pub(super) fn are_linked(&mut self, simd: impl Simd, a: Reach, b: Reach) -> bool {
        self.work += Work::ROUTE;
        self.grid.has_route(simd, a, b)
    }
}

/// Whether the block on `spot` can never move: it stays, or faces the edge, a wall or the middle line.
fn is_fixed(board: &Board, spot: Spot) -> bool {
    let grid = &board.grid;
    let heading = grid.headings[spot].unwrap_or(Heading::Stay);
    let ahead = spot.ahead(heading);
    heading == Heading::Stay
        || board.traffic.middle().holds(spot)
        || grid.headings[ahead].is_some() && grid.block(ahead).is_none()
}
