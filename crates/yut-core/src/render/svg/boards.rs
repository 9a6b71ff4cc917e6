//! The large board and the small ones.

use alloc::format;
use alloc::string::String;

use svg::node::element::{Group, Use};

use super::frame::{FAINT_INK, Frame, INK, colour, label};
use crate::{Outcome, Place, Position, Station, Way};

/// The width and height of a small board with its caption.
pub(super) const CELL: (usize, usize) = (210, 230);
/// The cells that the large board covers each way.
pub(super) const LARGE_SPAN: usize = 3;

const LARGE: Frame = Frame { left: 60, top: 105, side: 510, radius: 28 };
const SMALL: Frame = Frame { left: 30, top: 62, side: 150, radius: 4 };

pub(super) fn large(position: Position, title: &str) -> Group {
    let middle = LARGE.left + LARGE.side / 2;
    let mut board = Group::new()
        .add(label(title, (middle, 36), 22, INK).set("font-weight", "bold"))
        .add(LARGE.empty_board());
    for station in Station::ALL {
        let (x, y) = LARGE.point(station);
        board = board.add(label(station, (x, y + 2), 15, INK));
        board = board.add(label(station.romanised(), (x, y + 14), 9, FAINT_INK));
    }
    let off_board =
        off_board(position, Place::Waiting) + " · " + &off_board(position, Place::Finished);
    board.add(LARGE.stacks(position, 28, LARGE.radius + 1)).add(label(
        off_board,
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

/// Defined once, and used by every small board.
pub(super) fn small_empty() -> Group {
    SMALL.empty_board().set("id", "board")
}

/// One move's path over the position after it.
pub(super) fn small(number: usize, outcome: Outcome, position: Position) -> Group {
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
