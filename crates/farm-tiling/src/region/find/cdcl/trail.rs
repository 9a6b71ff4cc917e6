//! The assignment trail: the literals that are true so far, in order, each with its antecedent.
//!
//! ```text
//! level 0      level 1         level 2
//! a !b !c      [!d] e !f !g    [h] !i       a decision in brackets, then what follows from it
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};

/// Why a literal holds. Each but the first stands for a clause, whose other literals are false.
#[derive(Clone, Copy, Debug)]
pub(super) enum Antecedent {
    /// It is a decision, or a unit clause.
    Given,
    /// Its piece overlaps a used one. This is the false literal that says that one is not used.
    Overlap(Literal),
    /// Its piece is the last option of this cell.
    Cell(u32),
    /// The learned clause that is stored here forces it.
    Clause(u32),
}

/// A literal that is false, and an antecedent for it to be true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Literal, pub(super) Antecedent);

#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub(super) literals: Vec<Literal>,
    /// Where each decision stands in `literals`.
    pub(super) decisions: Vec<usize>,
    /// By literal.
    values: Vec<Option<bool>>,
    /// By piece, while it has a value.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy, Debug)]
struct Origin {
    level: u32,
    antecedent: Antecedent,
}

impl Trail {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            literals: Vec::with_capacity(pieces),
            decisions: Vec::new(),
            values: vec![None; 2 * pieces],
            origins: vec![Origin { level: 0, antecedent: Antecedent::Given }; pieces],
        }
    }

    pub(super) fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    pub(super) fn level(&self, piece: Piece) -> usize {
        self.origins[piece].level as usize
    }

    pub(super) fn antecedent(&self, piece: Piece) -> &Antecedent {
        &self.origins[piece].antecedent
    }

    /// Makes `literal`, which has no value yet, true.
    #[inline]
    pub(super) fn push(&mut self, literal: Literal, antecedent: Antecedent) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.origins[literal.piece()] = Origin { level: self.decisions.len() as u32, antecedent };
        self.literals.push(literal);
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.push(literal, Antecedent::Given);
    }

    /// Makes `literal` true, unless it has a value.
    #[inline]
    pub(super) fn imply(
        &mut self,
        literal: Literal,
        antecedent: Antecedent,
    ) -> Result<(), Conflict> {
        match self.value(literal) {
            None => self.push(literal, antecedent),
            Some(true) => {}
            Some(false) => return Err(Conflict(literal, antecedent)),
        }
        Ok(())
    }

    /// Takes back the decisions after the first `level`, and all that followed from them.
    pub(super) fn backtrack(&mut self, level: usize) {
        for literal in self.literals.drain(self.decisions[level]..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
        }
        self.decisions.truncate(level);
    }
}
