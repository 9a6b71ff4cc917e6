//! What is taken to be true so far, in order, and why.
//!
//! ```text
//! level 0      level 1         level 2
//! a !b !c      [!d] e !f !g    [h] !i       a guess in brackets, then what follows from it
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};

/// Why a literal holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    /// It is a guess, or a fact that needs no other.
    Given,
    /// Its piece overlaps a used one. This is the false literal that says that one is not used.
    Overlap(Literal),
    /// Its piece is the last option of this cell.
    Cell(u32),
    /// It is the last hope of the learned clause that is stored here.
    Clause(u32),
}

/// A literal that is false, and a cause for it to be true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Literal, pub(super) Cause);

#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub(super) literals: Vec<Literal>,
    /// Where each guess stands in `literals`.
    pub(super) guesses: Vec<usize>,
    /// By literal.
    values: Vec<Option<bool>>,
    /// By piece, while it has a value.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy, Debug)]
struct Origin {
    level: u32,
    cause: Cause,
}

impl Trail {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            literals: Vec::with_capacity(pieces),
            guesses: Vec::new(),
            values: vec![None; 2 * pieces],
            origins: vec![Origin { level: 0, cause: Cause::Given }; pieces],
        }
    }

    pub(super) fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    pub(super) fn level(&self, piece: Piece) -> usize {
        self.origins[piece].level as usize
    }

    pub(super) fn cause(&self, piece: Piece) -> &Cause {
        &self.origins[piece].cause
    }

    /// Makes `literal`, which has no value yet, true.
    #[inline]
    pub(super) fn push(&mut self, literal: Literal, cause: Cause) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.origins[literal.piece()] = Origin { level: self.guesses.len() as u32, cause };
        self.literals.push(literal);
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Cause::Given);
    }

    /// Makes `literal` true, unless it has a value.
    #[inline]
    pub(super) fn imply(&mut self, literal: Literal, cause: Cause) -> Result<(), Conflict> {
        match self.value(literal) {
            None => self.push(literal, cause),
            Some(true) => {}
            Some(false) => return Err(Conflict(literal, cause)),
        }
        Ok(())
    }

    /// Takes back the guesses after the first `level`, and all that followed from them.
    pub(super) fn retreat(&mut self, level: usize) {
        for literal in self.literals.drain(self.guesses[level]..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
        }
        self.guesses.truncate(level);
    }
}
