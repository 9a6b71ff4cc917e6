//! What a step, or taking it back, does to the blocks on the screen.

use alloc::vec;
use alloc::vec::Vec;
use core::str::FromStr;
use core::{fmt, mem};

use super::state::State;
use crate::{BlockId, Cell, Link, Move, ParseError};

/// One step of a [`Game`](crate::Game).
/// Needs the feature `game`.
///
/// ```
/// # use linkpop_engine::Game;
/// let mut game = Game::new("AS AS".parse()?);
/// game.play((0, 0), (0, 1))?;
/// assert_eq!(game.history()[0].to_string(), "pop [0, 0] → [0, 1]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Action {
    /// A pair was popped.
    Pop(Link),
    /// The blocks that were left changed places.
    Reshuffle,
}

/// What to animate, in the order of the fields.
/// Needs the feature `game`.
///
/// ```
/// # use linkpop_engine::Game;
/// let mut game = Game::new("AR BS BS AS".parse()?);
/// let change = game.play((0, 1), (0, 2))?;
/// assert_eq!((change.removed.len(), change.rounds.len()), (2, 2));
///
/// let back = game.undo().unwrap();
/// let last = back.rounds[1][0];
/// assert_eq!((game.cell_of(last.id), back.restored), (Some(last.to), change.removed));
/// assert_eq!(game.redo().unwrap().rounds, change.rounds);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Change {
    /// The step that was made or taken back. A pop has a line to draw only if `removed` holds its pair.
    pub action: Action,
    /// The pair that a pop removes.
    pub removed: Vec<(BlockId, Cell)>,
    /// The blocks that move together in each round. A reshuffle has one round.
    pub rounds: Vec<Vec<Shift>>,
    /// The pair that undoing a pop brings back.
    pub restored: Vec<(BlockId, Cell)>,
}

/// One block's part in a round of a [`Change`], which has an example.
/// Needs the feature `game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Shift {
    /// The block that moves.
    pub id: BlockId,
    /// The cell it leaves.
    pub from: Cell,
    /// The cell it enters: the next one, or in a reshuffle any other.
    pub to: Cell,
}

impl Change {
    /// What `action` did on its way from one position to the next.
    pub(super) fn new(action: Action, before: &State, after: &State) -> Self {
        let mut change = Self { action, removed: vec![], rounds: vec![], restored: vec![] };
        if let Action::Pop(link) = action {
            change.removed.extend([link.from(), link.to()].map(|end| (before.ids.of(end), end)));
            let rounds = before.board.clone().pop_with_moves(link).expect("it was popped before");
            let mut ids = before.ids.clone();
            let mut shift =
                |step: &Move| Shift { id: ids.follow(step), from: step.from, to: step.to };
            change.rounds.extend(rounds.iter().map(|round| round.iter().map(&mut shift).collect()));
        } else {
            let cells = after.ids.cells();
            let shift = |(id, from): (BlockId, _)| Some(Shift { id, from, to: cells[id.index()]? });
            let shifts = before.ids.blocks().filter_map(shift);
            change.rounds.push(shifts.filter(|shift| shift.from != shift.to).collect());
        }
        change
    }

    /// What taking the step back does.
    pub(super) fn reversed(mut self) -> Self {
        mem::swap(&mut self.removed, &mut self.restored);
        self.rounds.reverse();
        for round in &mut self.rounds {
            round.reverse();
            round.iter_mut().for_each(|shift| mem::swap(&mut shift.from, &mut shift.to));
        }
        self
    }
}

impl Action {
    /// The link that was popped, unless this is a reshuffle.
    pub const fn link(self) -> Option<Link> {
        match self {
            Self::Pop(link) => Some(link),
            Self::Reshuffle => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pop(link) => write!(f, "pop {link}"),
            Self::Reshuffle => f.write_str("reshuffle"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.strip_prefix("pop ") {
            Some(link) => link.parse().map(Self::Pop),
            None if text == "reshuffle" => Ok(Self::Reshuffle),
            None => Err(ParseError::new("`pop` and a link, or `reshuffle`", text)),
        }
    }
}
