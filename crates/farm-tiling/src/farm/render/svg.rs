//! Layouts and plans as SVG.

use alloc::format;
use alloc::string::String;

use crate::farm::field::SIDE;
use crate::render::svg::{Pen, Picture};
use crate::{Cell, Farm, Hole, Layout, Plan, Sprinkler};

const SCARECROW: &str = "#2b2622";
const FENCE: &str = "#5b4636";
const HOLE: &str = "#d7263d";

impl Layout {
    /// The text of an SVG file: sprinklers coloured by letter, dark scarecrows, brown fences, and
    /// a red ring round each hole.
    ///
    /// Needs the feature `svg`.
    ///
    /// ```
    /// assert!(farm_tiling::Farm::new(1, 3, [])?.layout().to_svg().starts_with("<svg"));
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        draw(self.farm(), self.sprinklers(), self.holes())
    }
}

impl Plan<'_> {
    /// A picture like [`Layout::to_svg`]. Cells that are in no valid sprinkler stay blank.
    ///
    /// Needs the feature `svg`.
    ///
    /// ```
    /// let farm = farm_tiling::Farm::new(1, 3, [])?;
    /// assert!(farm_tiling::Plan::new(&farm).to_svg().len() < farm.layout().to_svg().len());
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        let holes = (0..self.farm.scarecrows.len()).flat_map(|field| self.holes_of(field));
        draw(self.farm, self.sprinklers(), holes)
    }
}

fn draw(
    farm: &Farm,
    sprinklers: impl Iterator<Item = Sprinkler>,
    holes: impl Iterator<Item = Hole>,
) -> String {
    let height = farm.rows * SIDE;
    let width = farm.cols * SIDE;
    // Whole fences go underneath, where crossing sprinklers and their rings stand out from them.
    let mut fences = Pen::new(FENCE, 0.16);
    for row in (0..=height).step_by(SIDE as usize) {
        fences.stroke(Cell::new(row, 0), &format!("m-.5-.5h{width}"));
    }
    for col in (0..=width).step_by(SIDE as usize) {
        fences.stroke(Cell::new(0, col), &format!("m-.5-.5v{height}"));
    }
    let mut rings = Pen::new(HOLE, 0.56);
    let mut centres = Pen::new("#fff", 0.28);
    for hole in holes {
        let (cell, dot) = match hole {
            Hole::RightOf(cell) => (cell, "m.5 0h0"),
            Hole::Below(cell) => (cell, "m0 .5h0"),
        };
        rings.stroke(cell, dot);
        centres.stroke(cell, dot);
    }
    Picture::new(height, width)
        .add(fences)
        .pieces(sprinklers.map(|sprinkler| (sprinkler.tromino, sprinkler.letter)))
        .add(Pen::new(SCARECROW, 0.7).dots(farm.scarecrows()))
        .add(rings)
        .add(centres)
        .finish()
}
