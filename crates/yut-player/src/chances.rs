//! Each team's chance of winning.

use core::fmt;
use core::ops::Index;

use yut_core::Team;

use crate::net::Evaluation;

/// Each team's chance of winning. They add up to 1, and a team that is not in the game has 0.
///
/// With the feature `serde` it is written as a list, in the order of play.
///
/// ```
/// use yut_core::{Game, Rules, Team};
/// use yut_player::Player;
///
/// let chances = Player::default().chances(&Game::new(Rules::FAMILY, 3, 4)?);
/// assert!(chances[Team::First] > chances[Team::Third]);
/// assert_eq!(chances[Team::Fourth], 0.0);
/// assert_eq!(chances.iter().count(), 3);
/// # Ok::<(), yut_core::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    by_team: [f64; 4],
    teams: usize,
}

impl Chances {
    pub(crate) fn new(evaluation: Evaluation, teams: usize) -> Self {
        let total: f64 = evaluation.into_iter().map(f64::from).sum();
        Self { by_team: evaluation.map(|chance| f64::from(chance) / total), teams }
    }

    /// The teams in the game with their chances, in the order of play.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Team, f64)> + Clone + use<> {
        Team::ALL.into_iter().zip(self.by_team).take(self.teams)
    }
}

impl Index<Team> for Chances {
    type Output = f64;

    fn index(&self, team: Team) -> &f64 {
        &self.by_team[team.index()]
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(team, chance)| {
            let gap = if team == Team::First { "" } else { ", " };
            write!(f, "{gap}{team} {:.1}%", 100.0 * chance)
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Chances {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(_, chance)| chance))
    }
}
