//! A finished tiling, and its views.

#[cfg(feature = "svg")]
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, mem};

use super::Region;
use super::frame::Frame;
use crate::letter::Letter;
#[cfg(feature = "svg")]
use crate::picture::{Pen, Picture};
use crate::{Cell, Tromino};

/// Trominoes that cover each cell of a region once, in the region's own coordinates.
///
/// It displays as the region does, with a letter on each covered cell. In the order of their first
/// cells, the pieces take the earliest letter that no piece they touch has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    pub(super) frame: Frame,
    /// Sorted.
    pub(super) trominoes: Vec<Tromino>,
}

impl Tiling {
    /// Checks that `trominoes`, in any order, tile `region`.
    ///
    /// ```
    /// use farm_tiling::region::{NotATiling, Region, Tiling};
    /// use farm_tiling::{Cell, Shape, Tromino};
    ///
    /// let bar = Tromino::new(Cell::new(0, 0), Shape::Horizontal).unwrap();
    /// assert_eq!(Tiling::new(&Region::rectangle(1, 3)?, [bar])?.to_string(), "aaa");
    /// let short = Tiling::new(&Region::rectangle(1, 4)?, [bar]);
    /// assert_eq!(short, Err(NotATiling::Uncovered(Cell::new(0, 3))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names a cell that is covered too often or not at all.
    pub fn new(
        region: &Region,
        trominoes: impl IntoIterator<Item = Tromino>,
    ) -> Result<Self, NotATiling> {
        let (mut left, mut kept) = (region.clone(), Vec::new());
        for tromino in trominoes {
            for cell in tromino.cells() {
                let index = region.frame.index(cell).filter(|&index| region.open[index]);
                if !mem::take(&mut left.open[index.ok_or(NotATiling::Outside(cell))?]) {
                    return Err(NotATiling::Overlap(cell));
                }
            }
            kept.push(tromino);
        }
        if let Some(cell) = left.cells().next() {
            return Err(NotATiling::Uncovered(cell));
        }
        kept.sort_unstable();
        Ok(Self { frame: region.frame, trominoes: kept })
    }

    /// The pieces, in the reading order of their first cells.
    pub fn trominoes(&self) -> &[Tromino] {
        &self.trominoes
    }

    /// The region that this tiles.
    pub fn region(&self) -> Region {
        let none = Region { frame: self.frame, open: vec![false; self.frame.len()] };
        none.set(self.trominoes.iter().flat_map(|piece| piece.cells()), true)
    }

    /// The text of an SVG file: a colour for each letter, and a dot on each blocked cell.
    #[cfg(feature = "svg")]
    pub fn to_svg(&self) -> String {
        let (letters, Frame { origin, rows, cols }) = (self.letters(), self.frame);
        let on_paper = |cell: Cell| Cell::new(cell.row - origin.row, cell.col - origin.col);
        let pieces = self.trominoes.iter().filter_map(|piece| {
            let letter = letters[self.frame.index(piece.first())?]?;
            Some((Tromino::on_grid(on_paper(piece.first()), piece.shape()), letter.ascii().into()))
        });
        // Faint, because the outside of a shape may be most of its rectangle.
        let mut dots = Pen::new("#a39c8f", 0.3);
        for (cell, _) in self.frame.cells().zip(&letters).filter(|(_, letter)| letter.is_none()) {
            dots.stroke(on_paper(cell), "h0");
        }
        Picture::new(rows, cols).pieces(pieces).add(dots).finish()
    }

    /// The letter on each cell of the frame.
    fn letters(&self) -> Vec<Option<Letter>> {
        let (mut letters, cols) = (vec![None; self.frame.len()], self.frame.cols as usize);
        for piece in &self.trominoes {
            let cells = piece.cells().map(|cell| {
                let index = self.frame.index(cell).expect("the piece is in the frame");
                (index, (cell.col - self.frame.origin.col) as usize)
            });
            // At an edge, the cell stands in for its missing neighbour: it has no letter yet.
            let touching = cells.map(|(index, col)| {
                let (left, right) =
                    (index - usize::from(col > 0), index + usize::from(col + 1 < cols));
                [index.wrapping_sub(cols), left, right, index + cols]
            });
            let taken = touching.as_flattened().iter().filter_map(|&index| *letters.get(index)?);
            let letter = Letter::earliest_not_in(taken);
            cells.into_iter().for_each(|(index, _)| letters[index] = Some(letter));
        }
        letters
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let characters =
            self.letters().into_iter().map(|letter| letter.map_or(b'#', Letter::ascii));
        self.frame.draw(&characters.collect::<Vec<_>>(), f)
    }
}

/// Why some trominoes do not tile a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NotATiling {
    /// A piece covers this cell, which is not in the region.
    Outside(Cell),
    /// Two pieces cover this cell.
    Overlap(Cell),
    /// No piece covers this cell.
    Uncovered(Cell),
}

impl fmt::Display for NotATiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(cell) => {
                write!(f, "a piece covers cell {cell}, which is not in the region")
            }
            Self::Overlap(cell) => write!(f, "two pieces cover cell {cell}"),
            Self::Uncovered(cell) => write!(f, "no piece covers cell {cell}"),
        }
    }
}

impl core::error::Error for NotATiling {}
