//! A table, and the questions that it answers.

mod check;
mod header;
mod opening;
mod storage;

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Mutex;

use yut_core::{Choice, Game, Outcome, Position, State, Team, Throw};

use self::storage::Storage;
use crate::error::unreadable;
use crate::layout::{Cell, HEADER_BYTES};
use crate::lead::{self, Lead, WON};
use crate::side::Side;
use crate::side::numbering::Numbering;
use crate::{Error, RULES, Variant, solve};

const BYTES_PER_WRITE: usize = 1 << 18;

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
    /// Solves `variant`. With the feature `rayon` that runs on the current thread pool, which has all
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
        Self::new(variant, Storage::Solved(solve::solve(variant, &mut progress)?))
    }

    /// Reads a table in place. Only the header and the opening value are checked now, and a few cells
    /// for each question.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole table, are one of another version or for other rules, or are
    /// damaged at the opening value.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::new(header::read(bytes, bytes.len() as u64)?, Storage::Bytes(bytes))
    }

    /// Opens a table in a file, or in anything else that can seek. It reads a few cells at a time,
    /// at most about a hundred for a question, so `reader` should have no buffer.
    ///
    /// ```
    /// use std::io::Cursor;
    /// use yut_core::{Rules, Sticks};
    /// use yut_solver::{Table, Variant};
    ///
    /// let mut file = Cursor::new(Vec::new());
    /// Table::solve(Variant::new(Rules::STATEMENT, 1, Sticks::FAIR)?)?.write_to(&mut file)?;
    /// assert_eq!(format!("{:.6}", Table::from_reader(file)?.opening()), "0.511870");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`from_bytes`](Self::from_bytes), or if `reader` fails.
    pub fn from_reader(mut reader: impl Read + Seek + Send + 'static) -> Result<Self, Error> {
        let length = reader.seek(SeekFrom::End(0)).map_err(unreadable)?;
        let mut start = Vec::new();
        reader.rewind().map_err(unreadable)?;
        reader.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
        Self::new(header::read(&start, length)?, Storage::Reader(Mutex::new(Box::new(reader))))
    }

    fn new(variant: Variant, storage: Storage<'a>) -> Result<Self, Error> {
        let sides = Numbering::new(variant.pieces());
        let table = Self { variant, sides, storage, rough_opening: f64::NAN };
        Ok(Self { rough_opening: table.chance(&table.start(), Team::First)?, ..table })
    }

    /// Writes the table, in pieces large enough that `writer` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `writer` fails, or the table's own reader does.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&header::write(self.variant))?;
        let end = HEADER_BYTES as u64 + self.variant.memory();
        let mut buffer = vec![0; BYTES_PER_WRITE];
        for offset in (HEADER_BYTES as u64..end).step_by(BYTES_PER_WRITE) {
            buffer.truncate((end - offset).min(BYTES_PER_WRITE as u64) as usize);
            self.storage.read(offset, &mut buffer).map_err(io::Error::other)?;
            writer.write_all(&buffer)?;
        }
        writer.flush()
    }

    /// The game that was solved.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The first player's chance at the start of the game, to about 10⁻⁶.
    ///
    /// That takes thousands of cells. If a stored table turns out to be damaged in one of them, the
    /// answer is the one cell that was checked when it was opened, which is within 10⁻⁴.
    pub fn opening(&self) -> f64 {
        self.play_forward().unwrap_or(self.rough_opening)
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

    fn start(&self) -> Position {
        Position::new(2, self.variant.pieces()).expect("a variant has 1 to 4 pieces")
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
