use std::fmt;

use yut_core::{Game, Outcome, Position, Team};

use crate::edge::{self, Edge};
use crate::grid::{Grid, LANES, Line, Shape};
use crate::side::Side;
use crate::sides::Sides;
use crate::variant::RULES;
use crate::{Error, Variant, solve};

/// The winning chance of every position of a [`Variant`] under perfect play, to within 10⁻⁴.
///
/// A table also answers for every smaller game with the same sticks.
pub struct Table<'a> {
    pub(crate) variant: Variant,
    pub(crate) sides: Sides,
    pub(crate) cells: Cells<'a>,
}

pub(crate) enum Cells<'a> {
    Solved(Grid),
    /// The grid's lines, with each edge in little-endian order.
    Stored(&'a [[[u8; size_of::<Edge>()]; LANES]]),
}

/// A legal move, and how good it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The move and what it does.
    pub outcome: Outcome,
    /// The chance that the team which plays it wins.
    pub chance: f64,
}

impl Table<'_> {
    /// Solves `variant` on the current [rayon](https://docs.rs/rayon) thread pool, which has all
    /// cores unless you install another. The table is the same for any number of threads.
    ///
    /// # Errors
    ///
    /// If the [memory](Variant::memory) cannot be allocated.
    pub fn solve(variant: Variant) -> Result<Self, Error> {
        Self::solve_with_progress(variant, |_| ())
    }

    /// Like [`solve`](Self::solve), and reports an estimate of the share done, rising to 1.
    ///
    /// # Errors
    ///
    /// If the [memory](Variant::memory) cannot be allocated.
    pub fn solve_with_progress(
        variant: Variant,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        let (sides, grid) = solve::solve(variant, &mut progress)?;
        Ok(Self { variant, sides, cells: Cells::Solved(grid) })
    }

    /// The game that was solved.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The chance that `team` wins from `position`, when it is about to throw.
    ///
    /// # Errors
    ///
    /// Unless the position has two teams, `team` among them, each within the table, and at least
    /// one of them unfinished.
    pub fn chance(&self, position: &Position, team: Team) -> Result<f64, Error> {
        let rival = rival(position, team)?;
        let (mover, opponent) = (self.number(position, team)?, self.number(position, rival)?);
        if (mover, opponent) == (0, 0) {
            return Err(Error::NoWinner);
        }
        let line = self.line(Shape::of(self.variant).line(opponent / LANES, mover));
        Ok(edge::to_chance(line[opponent % LANES]))
    }

    /// The game's legal moves, best first. There are none unless a move is due.
    ///
    /// # Errors
    ///
    /// Unless the game has the statement's rules and two teams, each within the table.
    pub fn rank(&self, game: &Game) -> Result<Vec<Choice>, Error> {
        if game.rules() != RULES {
            return Err(Error::OtherRules);
        }
        let (position, team) = (game.position(), game.turn());
        // A finishing move can lead into the table from beyond it; refuse whatever the throw.
        self.chance(&position, team)?;
        let choice = |played| {
            let mut next = position;
            let outcome = next.play(played, RULES).expect("a game lists only legal moves");
            let chance = if outcome.earns_throw() {
                self.chance(&next, team)?
            } else {
                1.0 - self.chance(&next, rival(&next, team)?)?
            };
            Ok(Choice { outcome, chance })
        };
        let mut choices = game.moves().map(choice).collect::<Result<Vec<_>, _>>()?;
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Ok(choices)
    }

    fn number(&self, position: &Position, team: Team) -> Result<usize, Error> {
        let side = Side::of(position, team);
        let (pieces, covered) = (side.level().unfinished.into(), self.variant.pieces());
        self.sides.number(side).ok_or(Error::BeyondTable { pieces, covered })
    }

    #[inline]
    pub(crate) fn line(&self, index: usize) -> Line {
        match &self.cells {
            Cells::Solved(grid) => grid.lines[index].get(),
            Cells::Stored(lines) => lines[index].map(Edge::from_le_bytes),
        }
    }
}

fn rival(position: &Position, team: Team) -> Result<Team, Error> {
    match (position.teams().len(), team) {
        (2, Team::First) => Ok(Team::Second),
        (2, Team::Second) => Ok(Team::First),
        (2, _) => Err(Error::NoSuchTeam(team)),
        (teams, _) => Err(Error::Teams(teams)),
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("variant", &self.variant).finish_non_exhaustive()
    }
}
