//! A table, and the questions that it answers.

mod check;
mod file;
mod opening;
pub(crate) mod storage;

use std::fmt;

use yut_core::{Choice, Game, Outcome, Position, State, Team, Throw};

use self::storage::Storage;
use crate::layout::Cell;
use crate::lead::{self, Lead, WON};
use crate::side::Side;
use crate::side::numbering::Numbering;
use crate::{Error, RULES, Variant};

/// The winning chance of every position of a [`Variant`] under perfect play, to within 10⁻⁴.
///
/// A table also answers for every smaller game with the same sticks. One that is read from bytes or
/// a file checks each value that it uses, and gives [`Error::Damaged`] in place of a wrong answer.
/// The [crate's page](crate) has an example.
pub struct Table<'a> {
    variant: Variant,
    sides: Numbering,
    storage: Storage<'a>,
    /// The chance in the start's own cell.
    rough_opening: f64,
}

impl<'a> Table<'a> {
    pub(crate) fn new(variant: Variant, storage: Storage<'a>) -> Result<Self, Error> {
        let sides = Numbering::new(variant.pieces());
        let table = Self { variant, sides, storage, rough_opening: f64::NAN };
        Ok(Self { rough_opening: table.chance(&table.start(), Team::First)?, ..table })
    }

    /// The game that was solved.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The chance that `team` wins from `position`, when it is about to throw.
    ///
    /// ```
    /// use yut_core::{Rules, Sticks, Team};
    /// use yut_solver::{Table, Variant};
    ///
    /// let table = Table::solve(Variant::new(Rules::STATEMENT, 1, Sticks::FAIR)?)?;
    /// assert_eq!(table.chance(&"A 날밭, a 도".parse()?, Team::First)?, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the position has two teams, `team` among them, each within the table, and at least
    /// one of them unfinished; or if the table is damaged or cannot be read.
    pub fn chance(&self, position: &Position, team: Team) -> Result<f64, Error> {
        self.chance_of(team, self.about_to_throw(position, team)?)
    }

    /// The game's legal moves, best first. There are none unless a move is due.
    ///
    /// # Errors
    ///
    /// Unless the game has the contest's rules and two teams, each within the table; or if the table
    /// is damaged or cannot be read.
    pub fn rank(&self, game: &Game) -> Result<Vec<Choice>, Error> {
        // No game under these rules is owed more, but one can be set up so.
        let most_owed = u32::from(game.pool().is_empty());
        if game.rules() != RULES || game.state().throws_owed() > most_owed {
            return Err(Error::OtherRules);
        }
        // A finishing move can lead into the table from beyond it; refuse whatever the throw.
        self.about_to_throw(&game.position(), game.turn())?;
        let choice =
            |(outcome, next)| Ok(Choice { outcome, chance: self.chance_of(game.turn(), next)? });
        let mut choices =
            after_each_move(game.state()).map(choice).collect::<Result<Vec<_>, _>>()?;
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Ok(choices)
    }

    /// The state, if the table covers it.
    fn about_to_throw(&self, position: &Position, team: Team) -> Result<State, Error> {
        let covered = self.variant.pieces();
        for &team in position.teams() {
            let pieces = Side::of(position, team).stage().unfinished.into();
            if pieces > covered {
                return Err(Error::BeyondTable { pieces, covered });
            }
        }
        match position.teams().len() {
            2 if team > Team::Second => Err(Error::NoSuchTeam(team)),
            2 => State::new(RULES, *position, team).map_err(|_| Error::NoWinner),
            teams => Err(Error::Teams(teams)),
        }
    }

    fn chance_of(&self, team: Team, state: State) -> Result<f64, Error> {
        let is_trusted = matches!(self.storage, Storage::Solved(_)) || state.winner().is_some();
        let lead = if is_trusted {
            self.lead(team, state)?
        } else if team == state.turn() {
            self.checked_lead(state)?
        } else {
            -self.checked_lead(state)?
        };
        Ok(lead::to_chance(lead))
    }

    /// The lead of `team`, unchecked, in a covered state that is over or waits for a throw.
    fn lead(&self, team: Team, state: State) -> Result<Lead, Error> {
        let (holder, lead) = match state.winner() {
            Some(winner) => (winner, WON),
            None => (state.turn(), self.storage.get(self.variant.layout(), self.cell(state))?),
        };
        Ok(if holder == team { lead } else { -lead })
    }

    fn cell(&self, state: State) -> Cell {
        let position = state.position().rotated(state.turn());
        let number = |team| self.sides.number(Side::of(&position, team));
        Cell { mover: number(Team::First), opponent: number(Team::Second) }
    }
}

fn after_each_move(state: State) -> impl Iterator<Item = (Outcome, State)> {
    state.moves().map(move |played| {
        let mut next = state;
        (next.play(played).expect("a state lists only legal moves"), next)
    })
}

fn after_throw(mut state: State, throw: Throw) -> State {
    state.throw(throw).expect("a throw is due, and the rules have this one");
    state
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("variant", &self.variant).finish_non_exhaustive()
    }
}
