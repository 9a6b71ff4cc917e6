//! One team's unfinished pieces, as stacks. There are always four, so that no loop over them has
//! a length to mispredict: the spare ones are `FINISHED`, from where nothing can be reached.

use yut_core::{State, Team};

use super::track::{ByPlace, FINISHED, Track, number};

#[derive(Clone, Copy)]
pub(crate) struct Side {
    /// The places that have pieces, in rising order.
    pub(crate) stacks: [usize; 4],
    pub(crate) pieces: ByPlace<u8>,
    pub(crate) unfinished: usize,
}

impl Side {
    pub(crate) const EMPTY: Self = Self { stacks: [FINISHED; 4], pieces: [0; 32], unfinished: 0 };

    #[inline(always)]
    pub(crate) fn fill(&mut self, state: &State, team: Team) {
        let mut taken = 0_u32;
        for piece in team.pieces() {
            let place = state.position().place(piece).map_or(FINISHED, number);
            self.pieces[place] += 1;
            self.unfinished += usize::from(place != FINISHED);
            taken |= 1 << place;
        }
        for stack in &mut self.stacks {
            *stack = (taken | 1 << FINISHED).trailing_zeros() as usize;
            taken &= taken.wrapping_sub(1);
        }
    }

    /// About the chance that the team can land on `place` in a turn.
    #[inline(always)]
    pub(crate) fn reach(&self, place: usize, track: &Track) -> f32 {
        let [a, b, c, d] = self.stacks;
        let from = |stack: usize| track.reach[stack % 32][place];
        (from(a) + from(b)) + (from(c) + from(d))
    }
}
