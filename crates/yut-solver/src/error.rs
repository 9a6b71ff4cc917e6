use std::fmt;

use yut_core::Team;

/// Why a game cannot be solved, a table cannot be read, or a question has no answer in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The game, or the table's file, has rules other than the statement's.
    OtherRules,
    /// The game has this many teams, not two.
    Teams(usize),
    /// The team asked about is not one of the two.
    NoSuchTeam(Team),
    /// A team has this many pieces, not 1 to 4.
    Pieces(usize),
    /// A team has more unfinished pieces than the table was solved for.
    BeyondTable {
        /// The team's unfinished pieces.
        pieces: usize,
        /// The most that the table covers.
        covered: usize,
    },
    /// Both teams have finished, which no game leads to.
    NoWinner,
    /// The table's memory, this many bytes, could not be allocated.
    OutOfMemory(u64),
    /// The bytes do not start as a table does.
    NotATable,
    /// The file ends after this many bytes, before its header does.
    NoHeader(usize),
    /// The file has this format version, which this crate does not read.
    Version(u32),
    /// The file is cut off, or has bytes after its end.
    Length {
        /// The bytes that a whole table has.
        expected: u64,
        /// The bytes that there are.
        found: u64,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OtherRules => f.write_str(
                "expected the statement's rules (throws played as thrown, forced shortcuts, \
                 no back-do, finishing past home), found others",
            ),
            Self::Teams(teams) => write!(f, "expected 2 teams, found {teams}"),
            Self::NoSuchTeam(team) => write!(f, "expected team A or team a, found team {team}"),
            Self::Pieces(pieces) => write!(f, "expected 1 to 4 pieces a team, found {pieces}"),
            Self::BeyondTable { pieces, covered } => write!(
                f,
                "expected a team with at most {covered} unfinished, as the table has, \
                 found one with {pieces}"
            ),
            Self::NoWinner => f.write_str("expected at most one finished team, found two"),
            Self::OutOfMemory(bytes) => write!(f, "cannot allocate {bytes} bytes for the table"),
            Self::NotATable => f.write_str("expected a Yut table, found another kind of file"),
            Self::NoHeader(found) => {
                write!(f, "expected a Yut table, found only {found} bytes: the file is cut off")
            }
            Self::Version(version) => write!(
                f,
                "expected a table of format version {}, found version {version}",
                crate::file::VERSION
            ),
            Self::Length { expected, found } => {
                let hint = if found < expected { ": the file is cut off" } else { "" };
                write!(f, "expected a table of {expected} bytes, found {found}{hint}")
            }
        }
    }
}

impl std::error::Error for Error {}
