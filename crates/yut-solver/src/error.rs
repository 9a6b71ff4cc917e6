//! Why the solver or a table refuses.

use std::io;

use yut_core::Team;

use crate::layout::FORMAT_VERSION;

/// Why a game cannot be solved, a table cannot be read, or a question has no answer in a table.
///
/// ```
/// use yut_solver::{Error, Table};
///
/// assert_eq!(Table::from_bytes(b"3\nA FFBB").unwrap_err(), Error::NotATable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game, or the table's file, has rules other than the contest's.
    #[error(
        "expected the contest's rules (throws played as thrown, forced shortcuts, finishing past \
         home, and no back-do, nak or double bonus), found others"
    )]
    OtherRules,
    /// The game has this many teams, not two.
    #[error("expected 2 teams, found {0}")]
    Teams(usize),
    /// The team asked about is not one of the two.
    #[error("expected team A or team a, found team {0}")]
    NoSuchTeam(Team),
    /// A team has this many pieces, not 1 to 4.
    #[error("expected 1 to 4 pieces a team, found {0}")]
    Pieces(usize),
    /// A team has more unfinished pieces than the table was solved for.
    #[error(
        "expected a team with at most {covered} unfinished, as the table has, found one with {pieces}"
    )]
    BeyondTable {
        /// The team's unfinished pieces.
        pieces: usize,
        /// The most that the table covers.
        covered: usize,
    },
    /// Both teams have finished, which no game leads to.
    #[error("expected at most one finished team, found two")]
    NoWinner,
    /// The table's memory, this many bytes, could not be allocated.
    #[error("cannot allocate {0} bytes for the table")]
    OutOfMemory(u64),
    /// The bytes do not start as a table does.
    #[error("expected a Yut table, found another kind of file")]
    NotATable,
    /// The file ends after this many bytes, before its header does.
    #[error("expected a Yut table, found only {0} bytes: the file is cut off")]
    NoHeader(usize),
    /// The file has this format version, which this crate does not read.
    #[error("expected a table of format version {FORMAT_VERSION}, found version {0}")]
    Version(u32),
    /// The file is cut off, or has bytes after its end.
    #[error(
        "expected a table of {expected} bytes, found {found}{}",
        if .found < .expected { ": the file is cut off" } else { "" }
    )]
    Length {
        /// The bytes that a whole table has.
        expected: u64,
        /// The bytes that there are.
        found: u64,
    },
    /// A value disagrees with the values of the moves from its position, so one of them is wrong.
    #[error(
        "the table is damaged: the value at byte {offset} disagrees with those of its moves; solve it again"
    )]
    Damaged {
        /// Where the value is in the file.
        offset: u64,
    },
    /// The reader failed, as it does when the file is cut short while it is open.
    #[error("cannot read the table: {0}")]
    Read(io::ErrorKind),
}

pub(crate) fn unreadable(error: io::Error) -> Error {
    Error::Read(error.kind())
}
