//! A shape at a position.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Cell, ParseError, Shape};

/// Three joined cells. Trominoes compare by their first cells, in reading order.
///
/// ```
/// use farm_tiling::{Cell, Shape, Tromino};
///
/// let piece = Tromino::new(Cell::new(0, 1), Shape::BottomRight).unwrap();
/// assert_eq!(piece.cells(), [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)]);
/// assert_eq!(Tromino::from_cells(piece.cells()), Some(piece));
/// assert_eq!(piece.to_string(), "(0, 1) (1, 0) (1, 1)");
/// assert_eq!("(1, 1) (1, 0) (0, 1)".parse(), Ok(piece));
/// ```
///
/// With the `serde` feature a tromino is written as its three cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::serialize::SavedTromino"))]
#[cfg_attr(feature = "serde", serde(into = "super::serialize::SavedTromino"))]
pub struct Tromino {
    first: Cell,
    shape: Shape,
}

impl Tromino {
    /// `shape` with its first cell on `first`, or `None` if a coordinate would not fit a `u32`.
    pub fn new(first: Cell, shape: Shape) -> Option<Self> {
        let fits = |(down, right)| {
            first.row.checked_add(down).is_some() && first.col.checked_add_signed(right).is_some()
        };
        shape.offsets().into_iter().all(fits).then_some(Self { first, shape })
    }

    /// As [`Self::new`], for a piece that is known to lie on a grid.
    pub(crate) const fn on_grid(first: Cell, shape: Shape) -> Self {
        Self { first, shape }
    }

    /// The tromino made of `cells`, in any order, or `None` if they are not three joined cells.
    pub fn from_cells(mut cells: [Cell; 3]) -> Option<Self> {
        cells.sort_unstable();
        let mut candidates = Shape::ALL.into_iter().filter_map(|shape| Self::new(cells[0], shape));
        candidates.find(|piece| piece.cells() == cells)
    }

    /// The leftmost cell of the top row.
    pub const fn first(self) -> Cell {
        self.first
    }

    /// How the piece lies.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// The three cells, in reading order.
    #[inline]
    pub fn cells(self) -> [Cell; 3] {
        let Cell { row, col } = self.first;
        let cell = |(down, right)| Cell::new(row + down, col.wrapping_add_signed(right));
        self.shape.offsets().map(cell)
    }
}

impl fmt::Display for Tromino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.cells();
        write!(f, "{first} {second} {third}")
    }
}

impl FromStr for Tromino {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cells: Option<Vec<Cell>> =
            text.trim().split_inclusive(')').map(|cell| cell.parse().ok()).collect();
        cells.and_then(|cells| Self::from_cells(cells.try_into().ok()?)).ok_or_else(|| {
            ParseError::new("three joined cells such as `(0, 0) (0, 1) (1, 1)`", text)
        })
    }
}
