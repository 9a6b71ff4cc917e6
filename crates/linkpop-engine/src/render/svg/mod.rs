//! Games as an SVG comic strip.

mod frame;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

use svg::node::element::{Rectangle, Text};
use svg::{Document, Node};

use crate::{Board, Link};

/// About how many cells a picture draws at most, which keeps it a few megabytes and quick to open.
const CELL_ALLOWANCE: usize = 20_000;
/// A game gets this many frames however little of the allowance is left for it.
const MIN_FRAMES: usize = 4;
const PADDING: usize = 12;
const TITLE_HEIGHT: usize = 28;

/// The statement's strategy played on one or more boards, drawn as SVG.
///
/// Each game is a run of frames: the board before a pop with its link, and lastly the board at the end.
/// If the pops are too many to draw, evenly spaced ones stand for them, and the title says so.
///
/// ```
/// # use linkpop_engine::Picture;
/// let mut picture = Picture::default();
/// picture.add("Case 1", &"AR BS BS AS".parse()?, ..);
/// assert!(picture.to_svg().contains("Pop 2"));
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    strips: Vec<Strip>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Strip {
    title: String,
    start: Board,
    pops: (Bound<usize>, Bound<usize>),
}

/// A board with its caption, and the link that is about to be popped.
struct Frame {
    caption: String,
    board: Board,
    link: Option<Link>,
}

impl Picture {
    /// Adds the game that begins at `start`, limited to the `pops` with these numbers, from 1.
    pub fn add(&mut self, title: &str, start: &Board, pops: impl RangeBounds<usize>) {
        // XML cannot hold most control characters, even escaped.
        let title =
            title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        let pops = (pops.start_bound().cloned(), pops.end_bound().cloned());
        self.strips.push(Strip { title, start: start.clone(), pops });
    }

    /// The whole picture as an SVG document.
    pub fn to_svg(&self) -> String {
        let background = Rectangle::new().set("width", "100%").set("height", "100%");
        let mut document = Document::new()
            .set("font-family", "sans-serif")
            .set("fill", frame::INK)
            .add(background.set("fill", "#fbf8f1"));
        let (mut right, mut top) = (0, PADDING);
        for strip in &self.strips {
            let (title, frames) = strip.frames(CELL_ALLOWANCE / self.strips.len());
            right = right.max(PADDING + 10 * title.chars().count());
            let title = Text::new(title).set("font-size", 16).set("font-weight", "bold");
            document.append(title.set("x", PADDING).set("y", top + 16));
            top += TITLE_HEIGHT;
            let (width, height) = frame::extent(strip.start.size());
            // Rows that make the strip about as wide as a screen's proportions.
            let per_row = (2 * frames.len() * height / width).isqrt().max(MIN_FRAMES);
            for row in frames.chunks(per_row) {
                for (column, frame) in row.iter().enumerate() {
                    let left = PADDING + column * (width + PADDING);
                    document
                        .append(frame.draw().set("transform", format!("translate({left} {top})")));
                    right = right.max(left + width);
                }
                top += height + PADDING;
            }
        }
        let width = right + PADDING;
        document
            .set("viewBox", (0, 0, width, top))
            .set("width", width)
            .set("height", top)
            .to_string()
    }
}

impl Strip {
    /// The title, and as many frames as fit in `cells`.
    fn frames(&self, cells: usize) -> (String, Vec<Frame>) {
        let mut end = self.start.clone();
        let links: Vec<Link> = core::iter::from_fn(|| end.pop_best()).collect();
        let wanted: Vec<usize> = (1..=links.len()).filter(|pop| self.pops.contains(pop)).collect();
        let room = (cells / self.start.size().area()).max(MIN_FRAMES) - 1;
        let shown: Vec<usize> =
            wanted.iter().copied().step_by(wanted.len().div_ceil(room).max(1)).collect();

        let mut board = self.start.clone();
        let mut frames = Vec::new();
        let last = wanted.last().copied().unwrap_or(links.len());
        for pop in 1..=last {
            if shown.contains(&pop) {
                let link = Some(links[pop - 1]);
                frames.push(Frame { caption: format!("Pop {pop}"), board: board.clone(), link });
            }
            board.pop_best();
        }
        let caption = match board.blocks_left() {
            _ if last < links.len() => format!("After {last}"),
            0 => "Cleared".into(),
            _ => "Stuck".into(),
        };
        frames.push(Frame { caption, board, link: None });
        let title = match (shown.len(), links.len()) {
            (shown, all) if shown < all => {
                format!("{} (showing {shown} of {all} pops)", self.title)
            }
            _ => self.title.clone(),
        };
        (title, frames)
    }
}
