//! The parts that boards of both sizes are drawn from.

use alloc::string::ToString;
use alloc::vec::Vec;

use svg::node::element::{Circle, Group, Polyline, Rectangle, Text};

use crate::board::graph::SIDE;
use crate::{Position, Station, Team};

pub(super) const PAPER: &str = "#fbf7ee";
pub(super) const INK: &str = "#33291d";
pub(super) const FAINT_INK: &str = "#75674f";
const TRACK: &str = "#cdbf9f";

pub(super) const fn colour(team: Team) -> &'static str {
    ["#c8372d", "#1f62b8", "#23803c", "#8a4bb0"][team.index()]
}

pub(super) fn label(text: impl ToString, (x, y): (i32, i32), size: i32, fill: &str) -> Text {
    Text::new(text.to_string()).set("x", x).set("y", y).set("font-size", size).set("fill", fill)
}

/// A board's place and size in pixels.
pub(super) struct Frame {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) side: i32,
    /// Of an ordinary station. The corners and the centre are larger.
    pub(super) radius: i32,
}

impl Frame {
    pub(super) fn point(&self, station: Station) -> (i32, i32) {
        let (row, col) = station.point();
        (self.left + col * self.side / SIDE, self.top + row * self.side / SIDE)
    }

    pub(super) fn circle(&self, station: Station, radius: i32) -> Circle {
        let (x, y) = self.point(station);
        Circle::new().set("cx", x).set("cy", y).set("r", radius)
    }

    pub(super) fn line(&self, stations: impl Iterator<Item = Station>) -> Polyline {
        let points: Vec<_> = stations.map(|station| self.point(station)).collect();
        Polyline::new().set("points", points).set("fill", "none")
    }

    /// The lines and stations.
    pub(super) fn empty_board(&self) -> Group {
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
    pub(super) fn stacks(&self, position: Position, height: i32, lift: i32) -> Group {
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
