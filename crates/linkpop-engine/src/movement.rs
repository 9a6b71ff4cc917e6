//! Movement rounds.
//!
//! On a board at rest, a block can only move once the cell ahead of it has been left. So a round need
//! not visit every block: leaving a cell wakes the neighbours that head into it. Those that come later
//! in reading order still have their turn in this round, and the others have had it:
//!
//! ```text
//!         D            next round
//!       R · L          next round, the cell just left, this round
//!         U            this round
//! ```
//!
//! No block moves twice in a round: one woken for this round heads up or left, so it has not come from
//! an earlier cell.

use crate::bits::{lowest, ones};
use crate::grid::Grid;
use crate::spot::{SIDE, Spot};
use crate::{Block, Cell, Heading};

/// One block's step to the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The block that moves.
    pub block: Block,
    /// The cell it leaves.
    pub from: Cell,
    /// The cell it enters.
    pub to: Cell,
}

/// The blocks to visit in one round.
#[derive(Default)]
struct Awake {
    rows: [u32; SIDE],
    nonempty_rows: u32,
}

impl Awake {
    #[inline(always)]
    fn add_if(&mut self, wanted: bool, spot: Spot) {
        self.rows[spot.row()] |= u32::from(wanted) << spot.col();
        self.nonempty_rows |= u32::from(wanted) << spot.row();
    }

    #[inline(always)]
    fn take_first(&mut self) -> Option<Spot> {
        let row = (self.nonempty_rows != 0).then(|| lowest(self.nonempty_rows))?;
        let blocks = self.rows[row];
        self.rows[row] = blocks & blocks.wrapping_sub(1);
        self.nonempty_rows ^= u32::from(self.rows[row] == 0) << row;
        Some(Spot::new(row, lowest(blocks)))
    }
}

impl Grid {
    /// Plays rounds until one moves nothing, and tells `watch` each step's round, start and end.
    ///
    /// `holes` are the cells just emptied. If the board was not at rest before that, all blocks wake.
    #[inline(always)]
    pub(crate) fn play_rounds(
        &mut self,
        holes: [Spot; 2],
        was_at_rest: bool,
        mut watch: impl FnMut(&Self, usize, Spot, Spot),
    ) {
        let (mut now, mut next) = (&mut Awake::default(), &mut Awake::default());
        for hole in holes {
            for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
                self.wake(now, hole, heading);
            }
        }
        if !was_at_rest {
            for row in ones(self.live_rows) {
                for spot in ones(self.rows[row]).map(|col| Spot::new(row, col)) {
                    now.add_if(self.headings[spot].is_some(), spot);
                }
            }
        }
        let mut round = 0;
        while now.nonempty_rows != 0 {
            while let Some(from) = now.take_first() {
                let Some(heading) = self.headings[from] else { continue };
                let to = from.ahead(heading);
                if self.headings[to].is_some() {
                    continue;
                }
                self.shift(from, to);
                watch(self, round, from, to);
                self.wake(now, from, Heading::Left);
                self.wake(now, from, Heading::Up);
                self.wake(next, from, Heading::Right);
                self.wake(next, from, Heading::Down);
                next.add_if(self.headings[to.ahead(heading)].is_none(), to);
            }
            std::mem::swap(&mut now, &mut next);
            round += 1;
        }
    }

    /// Wakes the block, if there is one, that `heading` takes into `hole`.
    #[inline(always)]
    fn wake(&self, awake: &mut Awake, hole: Spot, heading: Heading) {
        let neighbour = hole.behind(heading);
        awake.add_if(self.headings[neighbour] == Some(heading), neighbour);
    }

    /// Where the rounds end when the board was at rest and every block that moves has one `heading`.
    ///
    /// No two blocks then want the same cell, so timing does not matter: the train behind each hole
    /// closes up in one go.
    #[inline(always)]
    pub(crate) fn close_up(&mut self, holes: [Spot; 2], heading: Heading) {
        let [first, second] = holes;
        let rear_first = matches!(heading, Heading::Down | Heading::Right);
        for hole in if rear_first { [first, second] } else { [second, first] } {
            if self.headings[hole].is_some() {
                continue;
            }
            let (mut from, mut to) = (hole.behind(heading), hole);
            while self.headings[to.ahead(heading)].is_none() {
                to = to.ahead(heading);
            }
            while self.headings[from] == Some(heading) {
                self.shift(from, to);
                (from, to) = (from.behind(heading), to.behind(heading));
            }
        }
    }
}
