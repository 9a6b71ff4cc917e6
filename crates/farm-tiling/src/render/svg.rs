//! Coloured trominoes on a grid, as SVG.
//!
//! A piece is a thick line through the centres of its cells, about ten bytes of path data, and
//! pieces of one colour share a `<path>`. One unit is one cell, and the centre of the cell in row
//! `r` and column `c` is the point `(c, r)`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::NumBuffer;

use svg::Document;
use svg::node::element::{Path, Rectangle};

use crate::{Cell, Shape, Tromino};

const PAPER: &str = "#faf6ec";
const PALETTE: [&str; 9] = [
    "#5fa8d3", "#f2b950", "#7bbf6a", "#e8826b", "#a68bd0", "#4fbfb0", "#e58fb8", "#b5b04a",
    "#8896a8",
];

/// XML readers limit the length of an attribute, so a long path is split.
const STROKES_PER_PATH: usize = 4096;

/// A picture under construction. Each call draws over the earlier ones.
pub(crate) struct Picture(Document);

impl Picture {
    /// Blank paper for `rows` × `cols` cells.
    pub(crate) fn new(rows: u32, cols: u32) -> Self {
        let [height, width] = [rows, cols].map(|cells| u64::from(cells) + 1);
        let pixels_per_cell = (1000 / width.max(height)).clamp(6, 24);
        let paper = Rectangle::new()
            .set("x", -1)
            .set("y", -1)
            .set("width", width)
            .set("height", height)
            .set("fill", PAPER);
        let document = Document::new()
            .set("viewBox", format!("-1 -1 {width} {height}"))
            .set("width", width * pixels_per_cell)
            .set("height", height * pixels_per_cell)
            .set("fill", "none")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
        Self(document.add(paper))
    }

    /// Draws pieces, each in the colour of its letter.
    pub(crate) fn pieces(self, pieces: impl IntoIterator<Item = (Tromino, char)>) -> Self {
        let mut pens = PALETTE.map(|colour| Pen::new(colour, 0.8));
        for (piece, letter) in pieces {
            let [first, second, _] = piece.cells();
            let (start, line) = match piece.shape() {
                Shape::Horizontal => (first, "h2"),
                Shape::Vertical => (first, "v2"),
                Shape::TopLeft => (second, "h-1v1"),
                Shape::TopRight => (first, "h1v1"),
                Shape::BottomLeft => (first, "v1h1"),
                Shape::BottomRight => (first, "v1h-1"),
            };
            let colour = (letter as usize).saturating_sub('a' as usize) % PALETTE.len();
            pens[colour].stroke(start, line);
        }
        pens.into_iter().fold(self, Self::add)
    }

    /// Draws what `pen` has stroked.
    pub(crate) fn add(self, pen: Pen) -> Self {
        let path = Path::new().set("stroke", pen.colour).set("stroke-width", pen.width);
        let paths = pen.paths.into_iter().map(|data| path.clone().set("d", data));
        Self(paths.fold(self.0, Document::add))
    }

    /// The text of an SVG file.
    pub(crate) fn finish(self) -> String {
        format!("{}\n", self.0)
    }
}

/// Lines of one colour and width.
pub(crate) struct Pen {
    colour: &'static str,
    width: f32,
    paths: Vec<String>,
    strokes: usize,
}

impl Pen {
    pub(crate) fn new(colour: &'static str, width: f32) -> Self {
        Self { colour, width, paths: Vec::new(), strokes: 0 }
    }

    /// Adds a dot on each of `cells`.
    pub(crate) fn dots(mut self, cells: impl Iterator<Item = Cell>) -> Self {
        cells.for_each(|cell| self.stroke(cell, "h0"));
        self
    }

    /// Adds `line`, which is relative path data, starting from the centre of `start`.
    pub(crate) fn stroke(&mut self, start: Cell, line: &str) {
        if self.strokes.is_multiple_of(STROKES_PER_PATH) {
            self.paths.push(String::new());
        }
        let data = &mut self.paths[self.strokes / STROKES_PER_PATH];
        // `write!` would take longer than all the rest of the drawing.
        let mut digits = NumBuffer::new();
        data.push('M');
        data.push_str(start.col.format_into(&mut digits));
        data.push(' ');
        data.push_str(start.row.format_into(&mut digits));
        data.push_str(line);
        self.strokes += 1;
    }
}
