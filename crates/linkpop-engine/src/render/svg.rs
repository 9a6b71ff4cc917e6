//! One board. Blocks share a path for each colour and one for all headings, which keeps the file small.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use svg::node::element::{Group, Path, Rectangle, Text};
use svg::{Document, Node};

use crate::{Board, Cell, Heading, Link, Mode, Size, Symbol};

pub(crate) const PADDING: usize = 12;
const INK: &str = "#2b2a33";
const LINK: &str = "#d7191c";
const WALL: &str = "#6b665c";
/// The side of a cell.
const PITCH: i32 = 24;
/// The margin is drawn narrower than a cell.
const MARGIN: i32 = 12;
const CAPTION_HEIGHT: i32 = 18;

impl Board {
    /// This position as an SVG document. Needs the feature `svg`.
    ///
    /// ```
    /// # use linkpop_engine::Board;
    /// assert!("AD ## AD".parse::<Board>()?.to_svg().starts_with("<svg"));
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        let panel = Panel { caption: self.size().to_string(), board: self.clone(), link: None };
        let (width, height) = extent(self.size());
        document([panel.draw(PADDING, PADDING).into()], width + 2 * PADDING, height + 2 * PADDING)
    }
}

pub(crate) fn document(
    parts: impl IntoIterator<Item = Box<dyn Node>>,
    width: usize,
    height: usize,
) -> String {
    let background = Rectangle::new().set("width", "100%").set("height", "100%");
    let document = Document::new()
        .set("font-family", "sans-serif")
        .set("fill", INK)
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(background.set("fill", "#fbf8f1"));
    parts.into_iter().fold(document, Document::add).to_string()
}

/// The width and height of a panel, which is never narrower than its caption.
pub(crate) fn extent(size: Size) -> (usize, usize) {
    (span(size.cols()).max(56) as usize, (span(size.rows()) + CAPTION_HEIGHT) as usize)
}

fn span(cells: usize) -> i32 {
    cells as i32 * PITCH + 2 * MARGIN
}

/// The middle of a cell, or of the margin beside it.
fn centre(cell: Cell, size: Size) -> (i32, i32) {
    let along = |line: i32, cells| {
        (MARGIN + line * PITCH + PITCH / 2).clamp(MARGIN / 2, span(cells) - MARGIN / 2)
    };
    (along(cell.col, size.cols()), CAPTION_HEIGHT + along(cell.row, size.rows()))
}

/// Hues a golden angle apart, so that any few symbols differ clearly.
fn colour(symbol: Symbol) -> String {
    let index = symbol.index();
    format!("hsl({},70%,{}%)", (45 + index * 275 / 2) % 360, [80, 86, 74][index % 3])
}

/// A small triangle at the edge of the block centred on `x`, `y`.
fn arrow(heading: Heading, (x, y): (i32, i32)) -> String {
    match heading {
        Heading::Up => format!("M{x} {}l4 4h-8z", y - 10),
        Heading::Down => format!("M{x} {}l4-4h-8z", y + 10),
        Heading::Left => format!("M{} {y}l4 4v-8z", x - 10),
        Heading::Right => format!("M{} {y}l-4 4v-8z", x + 10),
        Heading::Stay => String::new(),
    }
}

/// A board with its caption, and the link that is about to be popped.
pub(crate) struct Panel {
    pub(crate) caption: String,
    pub(crate) board: Board,
    pub(crate) link: Option<Link>,
}

impl Panel {
    pub(crate) fn draw(&self, left: usize, top: usize) -> Group {
        let size = self.board.size();
        let table = Rectangle::new().set("y", CAPTION_HEIGHT).set("rx", 6).set("fill", "#ece6d8");
        let mut group = Group::new()
            .set("transform", format!("translate({left} {top})"))
            .add(Text::new(&self.caption).set("y", 13).set("font-size", 12))
            .add(table.set("width", span(size.cols())).set("height", span(size.rows())));

        let walls = self.board.walls().map(|cell| centre(cell, size));
        let walls =
            String::from_iter(walls.map(|(x, y)| format!("M{} {}h24v24h-24z", x - 12, y - 12)));
        if !walls.is_empty() {
            group.append(Path::new().set("d", walls).set("fill", WALL));
        }
        if let Some(mode) = self.board.inward_mode() {
            group.append(stroke(middle_line(mode, size), WALL, 1).set("stroke-dasharray", 3));
        }

        let mut tiles = BTreeMap::<Symbol, String>::new();
        let mut glyphs = Group::new()
            .set("text-anchor", "middle")
            .set("font-size", 11)
            .set("font-weight", "bold");
        let mut arrows = String::new();
        for (cell, block) in self.board.blocks() {
            let (x, y) = centre(cell, size);
            *tiles.entry(block.symbol).or_default() += &format!("M{} {}h18v18h-18z", x - 9, y - 9);
            arrows += &arrow(block.heading, (x, y));
            glyphs.append(Text::new(block.symbol.to_char()).set("x", x).set("y", y + 4));
        }
        for (symbol, outline) in tiles {
            group.append(stroke(outline, &colour(symbol), 4).set("fill", colour(symbol)));
        }
        group.append(Path::new().set("d", arrows));
        group.append(glyphs);
        if let Some(link) = self.link {
            let points: Vec<_> = link.path().map(|cell| centre(cell, size)).collect();
            group.append(stroke(line_between_blocks(&points), LINK, 3).set("fill", "none"));
        }
        group
    }
}

fn middle_line(mode: Mode, size: Size) -> String {
    let edge = |line| MARGIN + line * PITCH;
    if mode == Mode::InwardHorizontal {
        format!("M{} {CAPTION_HEIGHT}v{}", edge(size.middle().col), span(size.rows()))
    } else {
        format!("M0 {}h{}", CAPTION_HEIGHT + edge(size.middle().row), span(size.cols()))
    }
}

/// A ring round each end, and the line from ring to ring.
fn line_between_blocks(points: &[(i32, i32)]) -> String {
    let mut line = points.to_vec();
    let mut rings = String::new();
    for (end, next) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        let (x, y) = points[end];
        let (next_x, next_y) = points[next];
        line[end] = (x + 11 * (next_x - x).signum(), y + 11 * (next_y - y).signum());
        rings += &format!("M{} {}h22v22h-22z", x - 11, y - 11);
    }
    let line: Vec<String> = line.iter().map(|(x, y)| format!("{x} {y}")).collect();
    format!("{rings}M{}", line.join("L"))
}

fn stroke(outline: String, colour: &str, width: i32) -> Path {
    let path = Path::new().set("d", outline).set("stroke-linejoin", "round");
    path.set("stroke", colour).set("stroke-width", width)
}
