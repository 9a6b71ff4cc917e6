//! The six ways a tromino can lie, and the sets of them that a tiling may use.

use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use super::ParseError;

/// How a tromino lies. An L is named after the corner of its 2 × 2 square where it bends.
///
/// ```text
/// Horizontal  Vertical  TopLeft  TopRight  BottomLeft  BottomRight
///    ###         #        ##       ##         #.          .#
///                #        #.       .#         ##          ##
///                #
/// ```
///
/// ```
/// use farm_tiling::Shape;
///
/// assert_eq!(Shape::TopRight.offsets(), [(0, 0), (0, 1), (1, 1)]);
/// assert_eq!(Shape::TopRight.to_string(), "top-right");
/// assert_eq!("top-right".parse(), Ok(Shape::TopRight));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Shape {
    /// Three cells in a row.
    Horizontal,
    /// Three cells in a column.
    Vertical,
    /// `┌`
    TopLeft,
    /// `┐`
    TopRight,
    /// `└`
    BottomLeft,
    /// `┘`
    BottomRight,
}

impl Shape {
    /// Every shape, in the order in which the search tries them.
    pub const ALL: [Self; 6] = [
        Self::Horizontal,
        Self::Vertical,
        Self::TopLeft,
        Self::TopRight,
        Self::BottomLeft,
        Self::BottomRight,
    ];

    /// The three cells in reading order, as (rows down, columns right) from the first.
    pub const fn offsets(self) -> [(u32, i32); 3] {
        match self {
            Self::Horizontal => [(0, 0), (0, 1), (0, 2)],
            Self::Vertical => [(0, 0), (1, 0), (2, 0)],
            Self::TopLeft => [(0, 0), (0, 1), (1, 0)],
            Self::TopRight => [(0, 0), (0, 1), (1, 1)],
            Self::BottomLeft => [(0, 0), (1, 0), (1, 1)],
            Self::BottomRight => [(0, 0), (1, -1), (1, 0)],
        }
    }

    /// How far each cell lies after the first, in a grid stored as rows of `stride` ≥ 2 cells.
    pub(crate) const fn steps(self, stride: usize) -> [usize; 3] {
        const fn step((down, right): (u32, i32), stride: usize) -> usize {
            (down as usize * stride).wrapping_add_signed(right as isize)
        }
        let [_, second, third] = self.offsets();
        [0, step(second, stride), step(third, stride)]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
            Self::TopLeft => "top-left",
            Self::TopRight => "top-right",
            Self::BottomLeft => "bottom-left",
            Self::BottomRight => "bottom-right",
        })
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        named(text, Self::ALL, "`horizontal`, `vertical` or a corner such as `top-left`")
    }
}

/// Which trominoes a tiling may use, in any rotation.
///
/// ```
/// use farm_tiling::{Pieces, Shape};
///
/// assert_eq!(Pieces::I.shapes(), [Shape::Horizontal, Shape::Vertical]);
/// assert_eq!(Pieces::I.to_string(), "i");
/// assert_eq!("L".parse(), Ok(Pieces::L));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Pieces {
    /// Both kinds.
    #[default]
    All,
    /// Only the bent tromino.
    L,
    /// Only the straight tromino.
    I,
}

impl Pieces {
    /// The shapes of this set, in the order of [`Shape::ALL`].
    pub const fn shapes(self) -> &'static [Shape] {
        let (straight, bent) = Shape::ALL.split_at(2);
        match self {
            Self::All => &Shape::ALL,
            Self::L => bent,
            Self::I => straight,
        }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::All => "all",
            Self::L => "l",
            Self::I => "i",
        })
    }
}

impl FromStr for Pieces {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        named(text, [Self::All, Self::L, Self::I], "`all`, `l` or `i`")
    }
}

/// The one of `values` that displays as `text`, in either case.
fn named<T: fmt::Display>(
    text: &str,
    values: impl IntoIterator<Item = T>,
    expected: &'static str,
) -> Result<T, ParseError> {
    let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(text.trim());
    values.into_iter().find(is_named).ok_or_else(|| ParseError::new(expected, text))
}
