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

use crate::agenda::{Agenda, Turn, Turns};
use crate::bits::ones;
use crate::grid::Grid;
use crate::spot::Spot;
use crate::{Block, Cell, Heading};

/// One block's step to the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The block that moves.
    pub block: Block,
    /// The cell it leaves.
    pub from: Cell,
    /// The cell it enters.
    pub to: Cell,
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
        let mut turns = Turns::new();
        let mut agenda = Agenda::new(&mut turns);
        if was_at_rest {
            for hole in holes {
                for heading in [Heading::Down, Heading::Right, Heading::Left, Heading::Up] {
                    if self.is_awaited(hole, heading) {
                        agenda.add(Turn::in_first_round(hole.behind(heading)));
                    }
                }
            }
        } else {
            for row in ones(self.live_rows) {
                let spots = ones(self.rows[row]).map(|col| Spot::new(row, col));
                for spot in spots.filter(|spot| !holes.contains(spot)) {
                    agenda.add(Turn::in_first_round(spot));
                }
            }
        }
        while let Some(turn) = agenda.take() {
            let from = turn.spot();
            let Some(heading) = self.headings[from] else { continue };
            let to = from.ahead(heading);
            if self.headings[to].is_some() {
                continue;
            }
            self.shift(from, to);
            watch(self, turn.round(), from, to);
            for follower in [Heading::Up, Heading::Left] {
                if self.is_awaited(from, follower) {
                    agenda.add_soon(turn.next_behind(follower));
                }
            }
            for follower in [Heading::Down, Heading::Right] {
                if self.is_awaited(from, follower) {
                    agenda.add(turn.next_behind(follower));
                }
            }
            if self.headings[to.ahead(heading)].is_none() {
                agenda.add(turn.next_round_ahead(heading));
            }
        }
    }

    /// Whether a neighbour with this heading points at `hole`.
    #[inline(always)]
    fn is_awaited(&self, hole: Spot, heading: Heading) -> bool {
        self.headings[hole.behind(heading)] == Some(heading)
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
