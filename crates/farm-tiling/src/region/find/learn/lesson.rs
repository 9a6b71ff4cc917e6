//! Turns a conflict into a clause that rules it out for good.
//!
//! The conflict is traced back through its causes, until all that it owes to the latest guess
//! passes through one literal. That literal and the earlier ones met on the way cannot all hold.
//!
//! ```text
//! [guess] ──► a ──► b ──► conflict         the clause is !a or !x or !y
//!             └───► c ──────┘  ▲
//!       x ──────────┘     y ───┘
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};
use super::state::State;
use super::trail::{Cause, Conflict};

/// How many causes deep to look for a proof that a literal adds nothing to the clause.
const DEPTH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// Its value follows from the clause being false.
    Implied,
    Independent,
}

/// The latest lesson. It is reused for its buffers.
#[derive(Clone, Debug)]
pub(super) struct Lesson {
    /// The one literal of the latest level, and then the others by falling level.
    pub(super) clause: Vec<Literal>,
    /// The pieces that took part in the conflict.
    pub(super) blamed: Vec<Piece>,
    /// By piece.
    marks: Vec<Mark>,
    /// The pieces that are marked but not blamed.
    visited: Vec<Piece>,
    /// By level: whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// The causes that were traced.
    pub(super) causes: Vec<Cause>,
}

impl Lesson {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            clause: Vec::new(),
            blamed: Vec::new(),
            marks: vec![Mark::Unseen; pieces],
            visited: Vec::new(),
            causes: Vec::new(),
            has_level: vec![false; pieces + 1],
        }
    }

    /// Learns from `conflict`, which rests on a guess, and returns the steps that it took.
    pub(super) fn learn(&mut self, conflict: Conflict, state: &State) -> u64 {
        let level = |literal: Literal| state.trail.level(literal.piece());
        let turning_point = self.trace(conflict, state);
        for index in (0..self.clause.len()).rev() {
            if self.causes_are_implied(self.clause[index].piece(), state, DEPTH) {
                self.clause.swap_remove(index);
            }
        }
        self.clause.push(turning_point);
        self.clause.sort_unstable_by_key(|&literal| (!level(literal), literal.0));

        let steps = 2 * self.blamed.len() + self.visited.len();
        for piece in self.visited.drain(..).chain(self.blamed.iter().copied()) {
            self.marks[piece] = Mark::Unseen;
            self.has_level[state.trail.level(piece)] = false;
        }
        steps as u64
    }

    /// Gathers the clause's literals of earlier levels, and returns the one of the latest.
    fn trace(&mut self, Conflict(failed, cause): Conflict, state: &State) -> Literal {
        self.clause.clear();
        self.blamed.clear();
        self.causes.clear();
        self.causes.push(cause);
        let mut untraced = self.blame(&[failed], state) + self.blame(state.behind(&cause), state);
        for &literal in state.trail.literals.iter().rev() {
            if self.marks[literal.piece()] == Mark::Implied {
                untraced -= 1;
                if untraced == 0 {
                    return !literal;
                }
                let cause = state.trail.cause(literal.piece());
                self.causes.push(*cause);
                untraced += self.blame(state.behind(cause), state);
            }
        }
        unreachable!("the latest guess is a turning point")
    }

    /// Marks the new ones of `literals`, and returns how many are of the latest level.
    fn blame(&mut self, literals: &[Literal], state: &State) -> usize {
        let mut latest = 0;
        for &literal in literals {
            let piece = literal.piece();
            let level = state.trail.level(piece);
            if self.marks[piece] != Mark::Unseen || level == 0 {
                continue;
            }
            self.marks[piece] = Mark::Implied;
            self.blamed.push(piece);
            if level == state.trail.guesses.len() {
                latest += 1;
            } else {
                self.clause.push(literal);
                self.has_level[level] = true;
            }
        }
        latest
    }

    /// Whether the value of `piece` follows from the rest of the clause being false.
    fn causes_are_implied(&mut self, piece: Piece, state: &State, depth: usize) -> bool {
        let cause = state.trail.cause(piece);
        let mut earlier = state.behind(cause).iter().map(|literal| literal.piece());
        !matches!(cause, Cause::Given)
            && earlier.all(|earlier| earlier == piece || self.is_implied(earlier, state, depth))
    }

    fn is_implied(&mut self, piece: Piece, state: &State, depth: usize) -> bool {
        let level = state.trail.level(piece);
        if level == 0 {
            return true;
        }
        if self.marks[piece] == Mark::Unseen && self.has_level[level] && depth > 0 {
            let implied = self.causes_are_implied(piece, state, depth - 1);
            self.marks[piece] = if implied { Mark::Implied } else { Mark::Independent };
            self.visited.push(piece);
        }
        self.marks[piece] == Mark::Implied
    }
}
