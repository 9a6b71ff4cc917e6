//! SVG pictures: a large board with named stations, and a small board for each move.
//!
//! ```text
//!   ┌───────────┬───┬───┬───┐
//!   │ the last  │ 1 │ 2 │ 3 │
//!   │ position, │ 4 │ 5 │ 6 │
//!   │ named     │ 7 │ 8 │ 9 │
//!   ├───┬───┬───┼───┼───┼───┤
//!   │10 │11 │12 │13 │ … │   │
//! ```

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use svg::Document;
use svg::node::element::{Circle, Definitions, Group, Polyline, Rectangle, Text, Use};

use crate::board::SIDE;
use crate::{Game, Outcome, Place, Position, Replay, State, Station, Team, Way};

const COLUMNS: usize = 6;

/// Twice the contest's longest input. A picture of many more would be too tall to open.
const MOST_PANELS: usize = 200;

/// The width and height of a small board with its caption.
const CELL: (usize, usize) = (210, 230);
/// The cells that the large board covers each way.
const LARGE_SPAN: usize = 3;

const LARGE: Frame = Frame { left: 60, top: 105, side: 510, radius: 28 };
const SMALL: Frame = Frame { left: 30, top: 62, side: 150, radius: 4 };

const FONTS: &str = "'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif";
const PAPER: &str = "#fbf7ee";
const INK: &str = "#33291d";
const FAINT_INK: &str = "#75674f";
const TRACK: &str = "#cdbf9f";

impl Position {
    /// An SVG picture of the board, with the stations' names. Needs the feature `svg`.
    ///
    /// ```
    /// use yut_core::Position;
    ///
    /// assert!(Position::START.to_svg().contains("waiting: ABCDabcd"));
    /// ```
    pub fn to_svg(&self) -> String {
        document(LARGE_SPAN, LARGE_SPAN).add(large_board(*self, "윷놀이")).to_string()
    }
}

impl State {
    /// An SVG picture of the position, with the stations' names. Needs the feature `svg`.
    pub fn to_svg(&self) -> String {
        self.position().to_svg()
    }
}

impl Replay {
    /// An SVG picture of the last position, with the stations' names, and of each move's path.
    /// Needs the feature `svg`.
    ///
    /// Of more than 200 moves it shows the last 200, and says so.
    ///
    /// ```
    /// use yut_core::{Replay, Rules};
    ///
    /// let mut replay = Replay::new(Rules::STATEMENT);
    /// replay.push("A mo".parse()?)?;
    /// assert!(replay.to_svg().contains("waiting → 앞밭"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self) -> String {
        with_moves(self.position(), self.steps(), self.moves().len())
    }
}

impl Game {
    /// An SVG picture of the position and of the moves so far, like [`Replay::to_svg`].
    /// Needs the feature `svg`.
    pub fn to_svg(&self) -> String {
        let moves = || self.steps().filter_map(|step| Some((step.outcome?, step.after.position())));
        with_moves(self.position(), moves(), moves().count())
    }
}

fn with_moves(
    last: Position,
    moves: impl Iterator<Item = (Outcome, Position)>,
    total: usize,
) -> String {
    let hidden = total.saturating_sub(MOST_PANELS);
    let title = match hidden {
        0 => format!("After move {total}"),
        _ => format!("After move {total} (the last {MOST_PANELS} moves are shown)"),
    };
    let cells = (0..).map(|cell| (cell / COLUMNS, cell % COLUMNS));
    let free_cells = cells.filter(|&(row, col)| row >= LARGE_SPAN || col >= LARGE_SPAN);

    let mut panels = Group::new();
    let (mut rows, mut cols) = (LARGE_SPAN, LARGE_SPAN);
    let shown = (1..).zip(moves).skip(hidden);
    for ((number, (outcome, position)), (row, col)) in shown.zip(free_cells) {
        let corner = format!("translate({} {})", col * CELL.0, row * CELL.1);
        panels = panels.add(small_board(number, outcome, position).set("transform", corner));
        (rows, cols) = (rows.max(row + 1), cols.max(col + 1));
    }
    // The empty small board is defined once, and used by every panel.
    document(rows, cols)
        .add(Definitions::new().add(SMALL.empty_board().set("id", "board")))
        .add(large_board(last, &title))
        .add(panels)
        .to_string()
}

fn document(rows: usize, cols: usize) -> Document {
    let (width, height) = (cols * CELL.0, rows * CELL.1);
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", FONTS)
        .set("text-anchor", "middle")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", PAPER))
}

fn large_board(position: Position, title: &str) -> Group {
    let middle = LARGE.left + LARGE.side / 2;
    let mut board = Group::new()
        .add(label(title, (middle, 36), 22, INK).set("font-weight", "bold"))
        .add(LARGE.empty_board());
    for station in Station::ALL {
        let (x, y) = LARGE.point(station);
        board = board.add(label(station, (x, y + 2), 15, INK));
        board = board.add(label(station.romanised(), (x, y + 14), 9, FAINT_INK));
    }
    let [waiting, finished] = [Place::Waiting, Place::Finished].map(|it| off_board(position, it));
    let caption = format!("{waiting} · {finished}");
    board.add(LARGE.stacks(position, 28, LARGE.radius + 1)).add(label(
        caption,
        (middle, LARGE.top + LARGE.side + 58),
        16,
        INK,
    ))
}

fn off_board(position: Position, place: Place) -> String {
    match position.pieces_at(place) {
        pieces if pieces.is_empty() => format!("{place}: none"),
        pieces => format!("{place}: {pieces}"),
    }
}

/// One move's path over the position after it.
fn small_board(number: usize, outcome: Outcome, position: Position) -> Group {
    let played = outcome.played();
    let team_colour = colour(played.piece.team());
    let middle = SMALL.left + SMALL.side / 2;
    let way = if played.way == Way::Long { " long" } else { "" };
    let heading = format!("{number}. {} {}{way}", outcome.moved(), played.throw);
    let mut caption = format!("{} → {}", outcome.from(), outcome.to());
    for (verb, pieces) in [("joins", outcome.joined()), ("captures", outcome.captured())] {
        if !pieces.is_empty() {
            caption += &format!(", {verb} {pieces}");
        }
    }

    // A waiting piece sets out from home.
    let start = outcome.from().station().unwrap_or(Station::HOME);
    let path = Group::new()
        .set("stroke", team_colour)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(SMALL.line([start].into_iter().chain(outcome.path())).set("stroke-width", 4))
        .add(SMALL.circle(start, 5).set("fill", "#fff").set("stroke-width", 2));
    Group::new()
        .add(label(heading, (middle, 24), 14, team_colour).set("font-weight", "bold"))
        .add(label(caption, (middle, 42), 12, INK))
        .add(Use::new().set("href", "#board"))
        .add(path)
        .add(SMALL.stacks(position, 18, 0))
}

const fn colour(team: Team) -> &'static str {
    ["#c8372d", "#1f62b8", "#23803c", "#8a4bb0"][team.index()]
}

fn label(text: impl ToString, (x, y): (i32, i32), size: i32, fill: &str) -> Text {
    Text::new(text.to_string()).set("x", x).set("y", y).set("font-size", size).set("fill", fill)
}

/// A board's place and size in pixels.
struct Frame {
    left: i32,
    top: i32,
    side: i32,
    /// Of an ordinary station. The corners and the centre are larger.
    radius: i32,
}

impl Frame {
    fn point(&self, station: Station) -> (i32, i32) {
        let (row, col) = station.point();
        (self.left + col * self.side / SIDE, self.top + row * self.side / SIDE)
    }

    fn circle(&self, station: Station, radius: i32) -> Circle {
        let (x, y) = self.point(station);
        Circle::new().set("cx", x).set("cy", y).set("r", radius)
    }

    fn line(&self, stations: impl Iterator<Item = Station>) -> Polyline {
        let points: Vec<_> = stations.map(|station| self.point(station)).collect();
        Polyline::new().set("points", points).set("fill", "none")
    }

    /// The lines and stations.
    fn empty_board(&self) -> Group {
        let mut board = Group::new().set("stroke", TRACK).set("stroke-width", 1 + self.radius / 12);
        for line in Station::LINES {
            board = board.add(self.line(line.iter().copied()));
        }
        for station in Station::ALL {
            let is_large =
                station.is_fork() || matches!(station, Station::Jjeolbat | Station::HOME);
            let (radius, fill) =
                if is_large { (self.radius * 5 / 4, "#f1e3bd") } else { (self.radius, "#fff") };
            board = board.add(self.circle(station, radius).set("fill", fill));
        }
        board
    }

    /// A badge of letters for each stack, `height` pixels tall and `lift` above its station.
    fn stacks(&self, position: Position, height: i32, lift: i32) -> Group {
        let mut badges = Group::new().set("font-weight", "bold");
        for station in Station::ALL {
            let stack = position.pieces_at(station);
            let Some(piece) = stack.iter().next() else { continue };
            let (x, y) = self.point(station);
            let width = height + (stack.len() as i32 - 1) * height * 2 / 5;
            let badge = Rectangle::new()
                .set("x", x - width / 2)
                .set("y", y - lift - height / 2)
                .set("width", width)
                .set("height", height)
                .set("rx", height / 2)
                .set("fill", colour(piece.team()))
                .set("stroke", PAPER);
            let letters = label(stack, (x, y - lift + height / 4), height * 5 / 8, "#fff");
            badges = badges.add(badge).add(letters);
        }
        badges
    }
}
