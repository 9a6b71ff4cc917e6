//! The player, and what it says of a move.

use alloc::vec::Vec;

use yut_core::{Choice, Game, Move, Phase, State, Sticks};

use crate::search::{Ranking, Search};
use crate::{Chances, Level, Review, net};

/// A computer player for any rules, teams and pieces. It keeps nothing between calls, and gives
/// the same answer to the same question on every platform. No call can fail.
///
/// Each question takes a `&Game` or a [`State`]. The default is [`Level::Best`] with fair sticks.
/// With the feature `serde` it is saved as its level and its sticks.
///
/// ```
/// use yut_core::{Game, Rules, Sticks, Throw};
/// use yut_player::{Level, Player};
///
/// let player = Player::new(Level::Casual, Sticks::REAL);
/// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
/// game.throw(Throw::Yut)?;
/// game.throw(Throw::Do)?;
/// while let Some(chosen) = player.choose(&game) {
///     game.play(chosen)?;
/// }
/// assert!(game.pool().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    level: Level,
    sticks: Sticks,
}

impl Player {
    /// A player at `level` for games that are thrown with `sticks`.
    ///
    /// It is made for sticks that land flat side up 35 to 75 times in 100, and a nak in at most
    /// one throw of four. Beyond that it still plays legally and takes certain wins, but judges
    /// the positions at the end of its look-ahead as if the sticks were the nearest that it knows.
    pub const fn new(level: Level, sticks: Sticks) -> Self {
        Self { level, sticks }
    }

    /// How well it plays.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The sticks that it expects.
    pub const fn sticks(&self) -> Sticks {
        self.sticks
    }

    /// Each team's chance of winning if all play well from here, whatever is due.
    ///
    /// ```
    /// use yut_core::{Game, Rules, Team, Throw};
    /// use yut_player::Player;
    ///
    /// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    /// let before = Player::default().chances(&game)[Team::First];
    /// game.throw(Throw::Mo)?;
    /// assert!(Player::default().chances(&game)[Team::First] > before);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chances(&self, game: impl Into<State>) -> Chances {
        let state = game.into();
        let effort = self.level.effort_to_show();
        let evaluation = match state.phase() {
            Phase::Move => self.ranking(&state).evaluation_at(0, effort),
            _ => self.search(&state).before_throw(&state, effort),
        };
        Chances::new(evaluation, state.position().teams().len())
    }

    /// The legal moves in order of their chances, best first. There are none unless a move is due.
    ///
    /// A move that is proved to win within the turn comes first, with a chance of exactly 1.
    /// The ranking is honest at every level: only [`choose`](Self::choose) errs on purpose.
    ///
    /// ```
    /// use yut_core::{Game, Rules, Throw};
    /// use yut_player::Player;
    ///
    /// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    /// game.throw(Throw::Mo)?;
    /// game.throw(Throw::Geol)?;
    /// let ranked = Player::default().rank(&game);
    /// assert_eq!(ranked[0].outcome.played().to_string(), "A mo");
    /// assert!(ranked[0].chance > ranked[1].chance);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rank(&self, game: impl Into<State>) -> Vec<Choice> {
        let state = game.into();
        if state.phase() != Phase::Move {
            return Vec::new();
        }
        let mut ranking = self.ranking(&state);
        let mut choices: Vec<Choice> = Vec::new();
        for index in 0..state.moves().len() {
            let evaluation = ranking.evaluation_at(index, self.level.effort_to_show());
            let chance = Chances::new(evaluation, state.position().teams().len())[state.turn()];
            choices.push(Choice {
                outcome: { state }.play(ranking.move_at(index)).expect("the move is legal"),
                // Working out what to show does not reopen the choice.
                chance: choices.first().map_or(chance, |best| chance.min(best.chance)),
            });
        }
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        choices
    }

    /// The move that it plays, or `None` unless a move is due. From [`Level::Strong`] up, that is
    /// the first that [`rank`](Self::rank) gives.
    ///
    /// ```
    /// use yut_core::{Game, Rules, Throw};
    /// use yut_player::Player;
    ///
    /// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    /// assert_eq!(Player::default().choose(&game), None);
    /// game.throw(Throw::Gae)?;
    /// assert_eq!(Player::default().choose(&game), game.moves().next());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&self, game: impl Into<State>) -> Option<Move> {
        let state = game.into();
        if state.moves().len() < 2 {
            return state.moves().next();
        }
        if self.level.noise() == 0.0 {
            return Some(self.ranking(&state).move_at(0));
        }
        let seeming = |choice: &Choice| match choice.chance {
            1.0 => f64::INFINITY,
            chance => chance + self.level.noise() * pseudo_random(choice),
        };
        let choices = self.rank(state).into_iter();
        choices.min_by(|a, b| seeming(b).total_cmp(&seeming(a))).map(|best| best.outcome.played())
    }

    /// Judges every move and throw in the history of `game`. [`Review`] has an example.
    pub fn review(&self, game: &Game) -> Review {
        Review::new(self, game)
    }

    fn ranking(&self, state: &State) -> Ranking {
        Ranking::new(self.search(state), state, self.level.stages())
    }

    fn search(&self, state: &State) -> Search<'static> {
        Search::new(net::built_in(state.position().teams().len()), state, self.sticks)
    }
}

/// A number from 0 to 1 that seems random. The last digits of a chance are as good as a die.
fn pseudo_random(choice: &Choice) -> f64 {
    let scrambled = choice.chance.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    f64::from((scrambled >> 32) as u32) / f64::from(u32::MAX)
}
