//! What the net says of a position.
//!
//! Moves that are as good as each other against perfect play need not be so against people. So
//! beside each team's chance the net guesses its *gifts*: the chance that rivals who only capture,
//! stack and run, as `players::greedy` does, will go on to give away to it.

use yut_core::Team;

use super::layers::{SCORES, SEATS};

/// A chance for each team, by the team's index.
pub type Shares = [f32; SEATS];

/// The net's view of a position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    /// Each team's chance of winning if all play well.
    pub shares: Shares,
    /// What each team's chance gains if all the others play greedily.
    pub gifts: Shares,
}

impl Guess {
    pub(crate) fn won_by(winner: Team) -> Self {
        Self { shares: Team::ALL.map(|team| f32::from(team == winner)), gifts: Shares::default() }
    }

    /// By seat. A softmax gives the chances, and gifts vanish as the result becomes certain.
    #[inline(always)]
    pub fn from_scores(scores: [f32; SCORES], teams: usize) -> Self {
        let mut odds = [1.0, 0.0, 0.0, 0.0];
        for seat in 1..teams {
            odds[seat] = libm::expf((scores[seat] - scores[0]).clamp(-20.0, 20.0));
        }
        let total: f32 = odds.iter().sum();
        let shares = odds.map(|odds| odds / total);
        let gift = |seat: usize| shares[seat] * (1.0 - shares[seat]) * scores[SEATS + seat];
        Self { shares, gifts: core::array::from_fn(gift) }
    }

    /// The guess with the `teams` teams taken in turn from the one at index `first`.
    #[inline(always)]
    pub fn rotated(&self, first: usize, teams: usize) -> Self {
        let rotated = |shares: &Shares| {
            core::array::from_fn(|index| match first + index {
                _ if index >= teams => 0.0,
                from if from >= teams => shares[from - teams],
                from => shares[from],
            })
        };
        Self { shares: rotated(&self.shares), gifts: rotated(&self.gifts) }
    }
}
