//! Conflict analysis: learns the first-UIP clause, and minimises it recursively.
//!
//! The conflict is traced back through its antecedents, until all that it owes to the latest
//! decision passes through one literal, the first *unique implication point*. That literal and the
//! earlier ones met on the way cannot all hold.
//!
//! ```text
//! [decision] ──► a ──► b ──► conflict         the clause is !a or !x or !y
//!                └───► c ──────┘  ▲
//!          x ──────────┘     y ───┘
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};
use super::propagation::Propagator;
use super::trail::{Antecedent, Conflict};

/// How many antecedents deep to look for a proof that a literal adds nothing to the clause.
const DEPTH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// Its value follows from the clause being false.
    Implied,
    Independent,
}

/// The analysis of the latest conflict. It is reused for its buffers.
#[derive(Clone, Debug)]
pub(super) struct Analysis {
    /// The one literal of the latest level, and then the others by falling level.
    pub(super) clause: Vec<Literal>,
    /// The pieces that took part in the conflict.
    pub(super) involved: Vec<Piece>,
    /// By piece.
    marks: Vec<Mark>,
    /// The pieces that are marked but not involved.
    visited: Vec<Piece>,
    /// By level: whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// The antecedents that were traced.
    pub(super) antecedents: Vec<Antecedent>,
}

impl Analysis {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            clause: Vec::new(),
            involved: Vec::new(),
            marks: vec![Mark::Unseen; pieces],
            visited: Vec::new(),
            antecedents: Vec::new(),
            has_level: vec![false; pieces + 1],
        }
    }

    /// Learns from `conflict`, which rests on a decision, and returns the steps that it took.
    pub(super) fn learn(&mut self, conflict: Conflict, propagator: &Propagator) -> u64 {
        let level = |literal: Literal| propagator.trail.level(literal.piece());
        let uip = self.trace(conflict, propagator);
        for index in (0..self.clause.len()).rev() {
            if self.is_redundant(self.clause[index].piece(), propagator, DEPTH) {
                self.clause.swap_remove(index);
            }
        }
        self.clause.push(uip);
        self.clause.sort_unstable_by_key(|&literal| (!level(literal), literal.0));

        let steps = 2 * self.involved.len() + self.visited.len();
        for piece in self.visited.drain(..).chain(self.involved.iter().copied()) {
            self.marks[piece] = Mark::Unseen;
            self.has_level[propagator.trail.level(piece)] = false;
        }
        steps as u64
    }

    /// Gathers the clause's literals of earlier levels, and returns the one of the latest.
    fn trace(
        &mut self,
        Conflict(failed, antecedent): Conflict,
        propagator: &Propagator,
    ) -> Literal {
        self.clause.clear();
        self.involved.clear();
        self.antecedents.clear();
        self.antecedents.push(antecedent);
        let mut untraced = self.mark(&[failed], propagator)
            + self.mark(propagator.literals_of(&antecedent), propagator);
        for &literal in propagator.trail.literals.iter().rev() {
            if self.marks[literal.piece()] == Mark::Implied {
                untraced -= 1;
                if untraced == 0 {
                    return !literal;
                }
                let antecedent = propagator.trail.antecedent(literal.piece());
                self.antecedents.push(*antecedent);
                untraced += self.mark(propagator.literals_of(antecedent), propagator);
            }
        }
        unreachable!("the latest decision is an implication point")
    }

    /// Marks the new ones of `literals`, and returns how many are of the latest level.
    fn mark(&mut self, literals: &[Literal], propagator: &Propagator) -> usize {
        let mut latest = 0;
        for &literal in literals {
            let piece = literal.piece();
            let level = propagator.trail.level(piece);
            if self.marks[piece] != Mark::Unseen || level == 0 {
                continue;
            }
            self.marks[piece] = Mark::Implied;
            self.involved.push(piece);
            if level == propagator.trail.decisions.len() {
                latest += 1;
            } else {
                self.clause.push(literal);
                self.has_level[level] = true;
            }
        }
        latest
    }

    /// Whether the value of `piece` follows from the rest of the clause being false.
    fn is_redundant(&mut self, piece: Piece, propagator: &Propagator, depth: usize) -> bool {
        let antecedent = propagator.trail.antecedent(piece);
        let mut earlier = propagator.literals_of(antecedent).iter().map(|literal| literal.piece());
        !matches!(antecedent, Antecedent::Given)
            && earlier
                .all(|earlier| earlier == piece || self.is_implied(earlier, propagator, depth))
    }

    fn is_implied(&mut self, piece: Piece, propagator: &Propagator, depth: usize) -> bool {
        let level = propagator.trail.level(piece);
        if level == 0 {
            return true;
        }
        if self.marks[piece] == Mark::Unseen && self.has_level[level] && depth > 0 {
            let implied = self.is_redundant(piece, propagator, depth - 1);
            self.marks[piece] = if implied { Mark::Implied } else { Mark::Independent };
            self.visited.push(piece);
        }
        self.marks[piece] == Mark::Implied
    }
}
