//! Games as an SVG comic strip.

mod strip;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeBounds;

use svg::Node;
use svg::node::element::Text;

use self::strip::{MIN_PANELS, Play, Strip};
use crate::render::svg::{PADDING, document, extent};
use crate::{Board, Game};

/// About how many cells a picture draws at most, which keeps it a few megabytes and quick to open.
const CELL_ALLOWANCE: usize = 20_000;
const TITLE_HEIGHT: usize = 28;

/// One or more games, the judge's or a player's, drawn as SVG.
/// Needs the feature `svg`.
///
/// Each game is a run of panels: the board before a pop with its link, and lastly the board at the end.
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

impl Picture {
    /// Adds the judge's game from `start`, limited to the `pops` with these numbers, from 1.
    pub fn add(&mut self, title: &str, start: &Board, pops: impl RangeBounds<usize>) {
        self.add_strip(title, Play::Judge(start.clone()), pops);
    }

    /// Adds a player's game as far as it has been played, with its reshuffles, limited likewise.
    pub fn add_game(&mut self, title: &str, game: &Game, pops: impl RangeBounds<usize>) {
        self.add_strip(title, Play::Player(game.clone()), pops);
    }

    fn add_strip(&mut self, title: &str, play: Play, pops: impl RangeBounds<usize>) {
        // XML cannot hold most control characters, even escaped.
        let title =
            title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        let pops = (pops.start_bound().cloned(), pops.end_bound().cloned());
        self.strips.push(Strip { title, play, pops });
    }

    /// The whole picture as an SVG document.
    pub fn to_svg(&self) -> String {
        let mut parts: Vec<Box<dyn Node>> = Vec::new();
        let mut right = 0;
        let mut top = PADDING;
        for strip in &self.strips {
            let (title, panels) = strip.panels(CELL_ALLOWANCE / self.strips.len());
            right = right.max(PADDING + 10 * title.chars().count());
            let title = Text::new(title).set("font-size", 16).set("font-weight", "bold");
            parts.push(title.set("x", PADDING).set("y", top + 16).into());
            top += TITLE_HEIGHT;
            let (width, height) = extent(panels[0].board.size());
            // Rows that make the strip about as wide as a screen's proportions.
            let per_row = (2 * panels.len() * height / width).isqrt().max(MIN_PANELS);
            for row in panels.chunks(per_row) {
                for (column, panel) in row.iter().enumerate() {
                    let left = PADDING + column * (width + PADDING);
                    parts.push(panel.draw(left, top).into());
                    right = right.max(left + width);
                }
                top += height + PADDING;
            }
        }
        document(parts, right + PADDING, top)
    }
}

impl Game {
    /// The steps so far as an SVG document: a [`Picture`] of this game alone.
    /// Needs the feature `svg`.
    ///
    /// ```
    /// # use linkpop_engine::Game;
    /// let mut game = Game::new("AS AS BS BS".parse()?);
    /// game.play((0, 2), (0, 3))?;
    /// assert!(game.to_svg().contains("After 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self) -> String {
        let mut picture = Picture::default();
        picture.add_game(&format!("A game on {}", self.start().size()), self, ..);
        picture.to_svg()
    }
}
