//! Tilings and coverings as SVG.

use alloc::string::String;

use super::text::{BLOCKED, Sheet, UNCOVERED};
use crate::region::frame::Frame;
use crate::region::{Covering, Tiling};
use crate::render::svg::{Pen, Picture};
use crate::{Cell, Tromino};

/// Faint, because the outside of a shape may be most of its rectangle.
const OUTSIDE: &str = "#a39c8f";
const GAP: &str = "#d7263d";

impl Tiling {
    /// The text of an SVG file: a colour for each letter, and a dot on each blocked cell.
    /// Needs the feature `svg`.
    ///
    /// ```
    /// use farm_tiling::{Pieces, region::Region};
    ///
    /// assert!(Region::rectangle(2, 3)?.tile(Pieces::L)?.to_svg().starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self) -> String {
        draw(&Sheet::lettered(self, &[]), self.trominoes())
    }
}

impl Covering {
    /// A picture like [`Tiling::to_svg`], with a red dot on each uncovered cell.
    /// Needs the feature `svg`.
    ///
    /// ```
    /// use farm_tiling::{Pieces, region::Region};
    ///
    /// let picture = Region::rectangle(2, 2)?.cover_most(Pieces::L).to_svg();
    /// assert_eq!(picture.matches("h0").count(), 1, "one dot");
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    pub fn to_svg(&self) -> String {
        draw(&Sheet::lettered(self.tiling(), self.uncovered()), self.trominoes())
    }
}

fn draw(sheet: &Sheet, trominoes: &[Tromino]) -> String {
    let Frame { origin, rows, cols } = sheet.frame;
    let on_paper = |cell: Cell| Cell::new(cell.row - origin.row, cell.col - origin.col);
    let pieces = trominoes.iter().map(|piece| {
        let first = piece.first();
        (Tromino::on_grid(on_paper(first), piece.shape()), sheet.at(first).into())
    });
    let marked = |mark| sheet.frame.cells().filter(move |&cell| sheet.at(cell) == mark);
    Picture::new(rows, cols)
        .pieces(pieces)
        .add(Pen::new(OUTSIDE, 0.3).dots(marked(BLOCKED).map(on_paper)))
        .add(Pen::new(GAP, 0.55).dots(marked(UNCOVERED).map(on_paper)))
        .finish()
}
