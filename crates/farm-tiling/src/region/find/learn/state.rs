//! Draws the conclusions from a guess, by the two rules of exact cover and the learned clauses.
//!
//! A used piece rules out those that it overlaps, and a cell's last option must be used. A SAT
//! solver needs up to 66 clauses a cell to be told so. Here the rules are the code.

use alloc::vec::Vec;
use core::slice;

use super::clauses::Clauses;
use super::literal::Literal;
use super::problem::Problem;
use super::trail::{Cause, Conflict, Trail};

/// The options of a cell that are not ruled out.
#[derive(Clone, Copy, Debug)]
struct Left {
    count: u32,
    /// Their exclusive or, which is the option itself when there is one.
    mixed: u32,
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub(super) problem: Problem,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// By required cell.
    left: Vec<Left>,
    /// The rules have seen this many literals of the trail, and the clauses that many.
    done: usize,
    watched: usize,
    /// Steps that are not yet paid for.
    pub(super) work: u64,
}

impl State {
    /// Fails with a required cell that has no option.
    pub(super) fn new(problem: Problem) -> Result<Self, u32> {
        let mut trail = Trail::new(problem.piece_count());
        let mut left = Vec::with_capacity(problem.required);
        for cell in 0..problem.required as u32 {
            let options = problem.options(cell);
            match *options {
                [] => return Err(cell),
                [only] if trail.value(only).is_none() => trail.push(only, Cause::Given),
                _ => {}
            }
            let mixed = options.iter().fold(0, |mixed, option| mixed ^ option.0);
            left.push(Left { count: options.len() as u32, mixed });
        }
        let clauses = Clauses::new(problem.piece_count());
        Ok(Self { problem, trail, clauses, left, done: 0, watched: 0, work: 0 })
    }

    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        if self.trail.guesses.is_empty() {
            self.clauses
                .facts
                .drain(..)
                .try_for_each(|fact| self.trail.imply(fact, Cause::Given))?;
        }
        // The rules go first: they are cheaper, and their causes make for shorter lessons.
        loop {
            while let Some(&literal) = self.trail.literals.get(self.done) {
                self.done += 1;
                self.work += 1;
                if literal.is_used() {
                    self.rule_out_rivals(literal)?;
                } else {
                    self.strike(!literal)?;
                }
            }
            let Some(&literal) = self.trail.literals.get(self.watched) else { return Ok(()) };
            self.watched += 1;
            self.clauses.propagate(!literal, &mut self.trail, &mut self.work)?;
        }
    }

    fn rule_out_rivals(&mut self, used: Literal) -> Result<(), Conflict> {
        for cell in self.problem.cells(used.piece()) {
            for &rival in self.problem.options(cell).iter().filter(|&&rival| rival != used) {
                self.trail.imply(!rival, Cause::Overlap(!used))?;
            }
        }
        Ok(())
    }

    /// Strikes `option` from all its cells, even after a conflict, since a retreat restores all.
    fn strike(&mut self, option: Literal) -> Result<(), Conflict> {
        let mut result = Ok(());
        for cell in self.problem.cells(option.piece()) {
            let Some(left) = self.left.get_mut(cell as usize) else { continue };
            left.count -= 1;
            left.mixed ^= option.0;
            if left.count == 1 && result.is_ok() {
                result = self.trail.imply(Literal(left.mixed), Cause::Cell(cell));
            }
        }
        result
    }

    /// Takes back the guesses after the first `level`. There is at least one.
    pub(super) fn retreat(&mut self, level: usize) {
        let kept = self.trail.guesses[level];
        for &literal in self.trail.literals[kept..self.done].iter().filter(|it| !it.is_used()) {
            for cell in self.problem.cells(literal.piece()) {
                let Some(left) = self.left.get_mut(cell as usize) else { continue };
                left.count += 1;
                left.mixed ^= (!literal).0;
            }
        }
        self.done = kept;
        self.watched = kept;
        self.trail.retreat(level);
    }

    /// The false literals behind `cause`. The literal that it implies may be among them.
    pub(super) fn behind<'a>(&'a self, cause: &'a Cause) -> &'a [Literal] {
        match cause {
            Cause::Given => &[],
            Cause::Overlap(literal) => slice::from_ref(literal),
            Cause::Cell(cell) => self.problem.options(*cell),
            Cause::Clause(clause) => self.clauses.get(*clause),
        }
    }
}
