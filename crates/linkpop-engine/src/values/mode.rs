use core::fmt;
use core::str::FromStr;

use crate::{Cell, Heading, ParseError, Size};

/// The nine usual ways in which the blocks of an Onet level move. Its text is its [`name`](Self::name).
///
/// A mode gives every cell a heading. The last four split the board at its middle line; where a side
/// is odd, the middle row or column belongs to the top or left half.
///
/// ```
/// # use linkpop_engine::{Board, Mode};
/// let mode: Mode = "inward-horizontal".parse()?;
/// let mut board = "AS BS CS DS DS ES".parse::<Board>()?.with_mode(mode);
/// board.pop_best();
/// assert_eq!(board.to_string(), "ABCE..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Mode {
    /// Nothing moves, as in classic Shisen-sho.
    #[default]
    Still,
    /// All blocks rise.
    Up,
    /// All blocks fall.
    Down,
    /// All blocks slide left.
    Left,
    /// All blocks slide right.
    Right,
    /// The left half slides left, and the right half right.
    OutwardHorizontal,
    /// The top half rises, and the bottom half falls.
    OutwardVertical,
    /// The left and right halves slide to the middle line, and stop there.
    InwardHorizontal,
    /// The top and bottom halves slide to the middle line, and stop there.
    InwardVertical,
}

impl Mode {
    /// Every mode, in the order above.
    pub const ALL: [Self; 9] = [
        Self::Still,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::OutwardHorizontal,
        Self::OutwardVertical,
        Self::InwardHorizontal,
        Self::InwardVertical,
    ];

    /// The variant's name in lower case, with a hyphen between words.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Still => "still",
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::OutwardHorizontal => "outward-horizontal",
            Self::OutwardVertical => "outward-vertical",
            Self::InwardHorizontal => "inward-horizontal",
            Self::InwardVertical => "inward-vertical",
        }
    }

    /// Whether blocks stop at the middle line. Of the other modes, the headings say all there is.
    pub const fn is_inward(self) -> bool {
        matches!(self, Self::InwardHorizontal | Self::InwardVertical)
    }

    /// The heading of a block on `cell`.
    pub(crate) fn heading(self, size: Size, cell: Cell) -> Heading {
        let is_left = cell.col < size.middle().col;
        let is_top = cell.row < size.middle().row;
        match (self, is_left, is_top) {
            (Self::Still, ..) => Heading::Stay,
            (Self::Up, ..) => Heading::Up,
            (Self::Down, ..) => Heading::Down,
            (Self::Left, ..) => Heading::Left,
            (Self::Right, ..) => Heading::Right,
            (Self::OutwardHorizontal, true, _) | (Self::InwardHorizontal, false, _) => {
                Heading::Left
            }
            (Self::OutwardHorizontal | Self::InwardHorizontal, ..) => Heading::Right,
            (Self::OutwardVertical, _, true) | (Self::InwardVertical, _, false) => Heading::Up,
            (Self::OutwardVertical | Self::InwardVertical, ..) => Heading::Down,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const NAMES: &str = "still, up, down, left, right, outward-horizontal, outward-vertical, \
                             inward-horizontal or inward-vertical";
        let mode = Self::ALL.into_iter().find(|mode| mode.name() == text);
        mode.ok_or_else(|| ParseError::new(NAMES, text))
    }
}
