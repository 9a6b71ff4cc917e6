//! Movement rounds, as an event-driven simulation whose cost is in proportion to the moves.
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

mod queue;
pub(crate) mod traffic;

use alloc::vec::Vec;

use self::queue::{Queue, Turn, Turns};
use self::traffic::Middle;
use crate::grid::Grid;
use crate::grid::spot::Spot;
use crate::{Heading, Move};

impl Grid {
    /// Plays rounds until one moves nothing, and adds each round's moves to `log`, if there is one.
    ///
    /// `holes` are the cells just emptied. If the board was not at rest before that, all blocks wake.
    #[inline(always)]
    pub(crate) fn play_rounds(
        &mut self,
        holes: [Spot; 2],
        was_at_rest: bool,
        middle: Middle,
        mut log: Option<&mut Vec<Vec<Move>>>,
    ) {
        let mut turns = Turns::new();
        let mut queue = Queue::new(&mut turns);
        self.wake_first(&mut queue, holes, was_at_rest);
        while let Some(turn) = queue.take() {
            let from = turn.spot();
            let Some(heading) = self.headings[from] else { continue };
            if !self.can_step(from, heading, middle) {
                continue;
            }
            let to = from.ahead(heading);
            self.shift(from, to);
            if let (Some(rounds), Some(block)) = (&mut log, self.block(to)) {
                rounds.resize_with(turn.round() + 1, Vec::new);
                rounds[turn.round()].push(Move { block, from: from.cell(), to: to.cell() });
            }
            for follower in [Heading::Up, Heading::Left] {
                if self.is_awaited(from, follower) {
                    queue.add_soon(turn.next_behind(follower));
                }
            }
            for follower in [Heading::Down, Heading::Right] {
                if self.is_awaited(from, follower) {
                    queue.add(turn.next_behind(follower));
                }
            }
            if self.can_step(to, heading, middle) {
                if queue.is_empty() && log.is_none() {
                    // No other block waits for the cells on its way, or that one would be due too.
                    return self.shift(to, self.end_of_slide(to, heading, middle));
                }
                queue.add(turn.next_round_ahead(heading));
            }
        }
    }

    #[inline(always)]
    fn wake_first(&self, queue: &mut Queue, holes: [Spot; 2], was_at_rest: bool) {
        if was_at_rest {
            for hole in holes {
                for heading in [Heading::Down, Heading::Right, Heading::Left, Heading::Up] {
                    if self.is_awaited(hole, heading) {
                        queue.add(Turn::in_first_round(hole.behind(heading)));
                    }
                }
            }
        } else {
            // The masks are from before the pop, so they still show the pair.
            for spot in self.spots().filter(|spot| !holes.contains(spot)) {
                queue.add(Turn::in_first_round(spot));
            }
        }
    }

    #[inline(always)]
    pub(crate) fn can_step(&self, spot: Spot, heading: Heading, middle: Middle) -> bool {
        self.headings[spot.ahead(heading)].is_none() && !middle.holds(spot)
    }

    /// The last of the empty cells ahead of `spot`, or `spot` itself if there is none.
    #[inline(always)]
    fn end_of_slide(&self, mut spot: Spot, heading: Heading, middle: Middle) -> Spot {
        while self.can_step(spot, heading, middle) {
            spot = spot.ahead(heading);
        }
        spot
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
            let mut from = hole.behind(heading);
            let mut to = self.end_of_slide(hole, heading, Middle::NONE);
            while self.headings[from] == Some(heading) {
                self.shift(from, to);
                (from, to) = (from.behind(heading), to.behind(heading));
            }
        }
    }
}
