//! The review of a game: what each move cost, and what the sticks gave.

use alloc::vec::Vec;
use core::fmt;

use yut_core::{Action, Choice, Game, Move, State, Team, Throw};

use crate::Player;
use crate::search::{played, thrown};

/// The least loss that the text of a review lists. Smaller ones may be the reviewer's own error.
const WORTH_A_LINE: f64 = 0.005;

/// What a [`Player`] makes of a game, finished or not.
///
/// It displays as a line for each move that lost half a point or more, and a line for each team.
/// With the feature `serde` it can be written to a self-describing format, such as JSON.
///
/// ```
/// use yut_core::{Game, Move, Rules, Team, Throw};
/// use yut_player::Player;
///
/// let [a, ..] = Team::First.pieces();
/// let mut game = Game::new(Rules::FAMILY, 2, 4)?;
/// game.throw(Throw::Mo)?;
/// game.throw(Throw::Geol)?;
/// game.play(Move::new(a, Throw::Geol))?;
/// game.play(Move::new(a, Throw::Mo))?; // past the shortcut
///
/// let review = Player::default().review(&game);
/// assert_eq!(review.moves[0].best.outcome.played(), Move::new(a, Throw::Mo));
/// assert!(review.teams[0].lost > 0.01 && review.teams[0].luck > 0.01);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Review {
    /// Every move, oldest first.
    pub moves: Vec<MoveReview>,
    /// Every team, in the order of play.
    pub teams: Vec<TeamReview>,
}

impl Review {
    pub(crate) fn new(player: &Player, game: &Game) -> Self {
        let blank = |&team| TeamReview { team, lost: 0.0, luck: 0.0 };
        let mut teams: Vec<_> = game.teams().iter().map(blank).collect();
        let mut moves = Vec::new();
        for (index, step) in game.steps().enumerate() {
            let totals = &mut teams[step.before.turn().index()];
            match step.action {
                Action::Throw(throw) => totals.luck += luck(player, &step.before, throw),
                Action::Move(made) => {
                    let judged = MoveReview::new(player, index, &step.before, made);
                    totals.lost += judged.lost;
                    moves.push(judged);
                }
            }
        }
        Self { moves, teams }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, judged) in (1..).zip(&self.moves) {
            if judged.lost >= WORTH_A_LINE {
                writeln!(f, "move {number}: {judged}")?;
            }
        }
        self.teams.iter().try_for_each(|team| writeln!(f, "{team}"))
    }
}

/// One move of a [`Review`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct MoveReview {
    /// The move's index in the game's history, which also counts the throws.
    pub step: usize,
    /// The team that moved.
    pub team: Team,
    /// The move that was made.
    pub played: Choice,
    /// The best move, which is `played` itself if none was better.
    pub best: Choice,
    /// The chance of winning that the move gave away: 0 or more.
    pub lost: f64,
}

impl MoveReview {
    fn new(player: &Player, step: usize, before: &State, made: Move) -> Self {
        let ranked = player.rank(*before);
        // A move may name any piece of its stack, and the ranking names only the first.
        let leads_to = |legal| played(before, legal).canonical();
        let is_made = |choice: &&Choice| leads_to(choice.outcome.played()) == leads_to(made);
        let chance = ranked.iter().find(is_made).expect("every legal move is ranked").chance;
        let outcome = { *before }.play(made).expect("a history has only legal moves");
        let played = Choice { outcome, chance };
        let best = if ranked[0].chance > chance { ranked[0] } else { played };
        Self { step, team: before.turn(), played, best, lost: best.chance - chance }
    }
}

impl fmt::Display for MoveReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write_move = |f: &mut fmt::Formatter<'_>, Choice { outcome, .. }| {
            write!(f, "{} ({} → {})", outcome.played(), outcome.from(), outcome.to())
        };
        write_move(f, self.played)?;
        if self.lost == 0.0 {
            return f.write_str(" was best");
        }
        match percent(self.lost) {
            0.0 => f.write_str(" lost under 0.1%; better was ")?,
            lost => write!(f, " lost {lost:.1}%; better was ")?,
        }
        write_move(f, self.best)
    }
}

/// One team's totals in a [`Review`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct TeamReview {
    /// The team.
    pub team: Team,
    /// The chance of winning that its moves gave away.
    pub lost: f64,
    /// The chance of winning that its own throws gave it, beyond what an average throw would have.
    /// Over many games it comes to 0, however the team plays.
    pub luck: f64,
}

impl fmt::Display for TeamReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { team, lost, luck } = self;
        write!(f, "{team}: lost {:.1}% by its moves, luck {:+.1}%", percent(*lost), percent(*luck))
    }
}

/// The thrower's chance after the `actual` throw, less its chance after an average one.
fn luck(player: &Player, before: &State, actual: Throw) -> f64 {
    let mut luck = 0.0;
    for (throw, odds) in player.sticks().chances(before.rules()) {
        let chance = player.chances(thrown(before, throw))[before.turn()];
        luck += (f64::from(throw == actual) - odds) * chance;
    }
    luck
}

/// To one decimal place. Adding 0 turns −0 into 0.
fn percent(chance: f64) -> f64 {
    libm::round(1000.0 * chance) / 10.0 + 0.0
}
