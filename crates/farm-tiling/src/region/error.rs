//! Why no tiling was found.

use core::fmt;

use crate::Cell;

/// The two answers other than a tiling.
///
/// ```
/// use farm_tiling::Pieces;
/// use farm_tiling::region::{NoTiling, Region};
///
/// let square = Region::rectangle(9, 9)?;
/// assert_eq!(square.tile_within(Pieces::All, 5), Err(NoTiling::GaveUp));
/// assert!(matches!(square.without([(0, 0)]).tile(Pieces::All), Err(NoTiling::Impossible(_))));
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum NoTiling {
    /// There is none, and this is a proof.
    #[error("impossible: {0}")]
    Impossible(Reason),
    /// The budget ran out. There may or may not be a tiling.
    #[error("gave up: the budget ran out, and a tiling may still exist")]
    GaveUp,
}

/// A proof that a region has no tiling.
///
/// ```
/// use farm_tiling::region::{Pattern, Reason, Region};
/// use farm_tiling::{Cell, Pieces};
///
/// // The 3 × 3 square has four corners, and no L covers two.
/// let cell = Cell::new(0, 0);
/// let corners = Reason::Colouring { cell, pattern: Pattern::Lattice, coloured: 4, area: 9 };
/// assert_eq!(Region::rectangle(3, 3)?.tile(Pieces::L), Err(corners.into()));
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The area of a connected part is not a multiple of 3.
    Area {
        /// The first cell of the part.
        cell: Cell,
        /// How many cells the part has.
        area: usize,
    },
    /// No allowed piece that covers a cell lies wholly in the region.
    NothingFits {
        /// That cell.
        cell: Cell,
    },
    /// A connected part has more coloured cells than pieces, and no piece covers two of them.
    Colouring {
        /// One of the coloured cells.
        cell: Cell,
        /// Which other cells of its part are coloured.
        pattern: Pattern,
        /// How many are coloured in all.
        coloured: usize,
        /// How many cells the part has, which is less than three times as many.
        area: usize,
    },
    /// There is no simple reason, but an exhaustive search found no way.
    Search {
        /// A cell of the part that cannot be covered.
        cell: Cell,
    },
}

/// The cells that a [`Reason::Colouring`] colours.
///
/// ```text
/// Falling   Rising    Lattice
/// x..x..    x..x..    x.x.x.
/// .x..x.    ..x..x    ......
/// ..x..x    .x..x.    x.x.x.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Pattern {
    /// Every third diagonal that falls to the right. A straight piece covers one such cell.
    Falling,
    /// Every third diagonal that rises to the right. A straight piece covers one such cell.
    Rising,
    /// Every second cell of every second row. An L covers at most one.
    Lattice,
}

impl Pattern {
    /// Which of the pattern's shifted copies holds `cell`. There are at most four.
    pub(crate) fn colour(self, Cell { row, col }: Cell) -> usize {
        let colour = match self {
            Self::Falling => (row % 3 + 3 - col % 3) % 3,
            Self::Rising => (row % 3 + col % 3) % 3,
            Self::Lattice => row % 2 * 2 + col % 2,
        };
        colour as usize
    }
}

impl From<Reason> for NoTiling {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Area { cell, area } => write!(
                f,
                "the connected part with cell {cell} has area {area}, which is not a multiple of 3"
            ),
            Self::NothingFits { cell } => write!(f, "no piece fits on cell {cell}"),
            Self::Colouring { cell, pattern, coloured, area } => write!(
                f,
                "colour {pattern}, starting from cell {cell}: no piece covers two coloured cells, \
                 so the {coloured} in that connected part need an area of {}, and it has {area}",
                coloured.saturating_mul(3)
            ),
            Self::Search { cell } => {
                write!(f, "every way to cover the cells around {cell} leads to a dead end")
            }
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Falling => "every third falling diagonal",
            Self::Rising => "every third rising diagonal",
            Self::Lattice => "every second cell of every second row",
        })
    }
}
