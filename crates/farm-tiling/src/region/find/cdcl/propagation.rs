//! Unit propagation, by the two rules of exact cover and by the learned clauses.
//!
//! A used piece rules out those that it overlaps, and a cell's last option must be used. A SAT
//! solver needs up to 66 clauses a cell to be told so. Here the rules are the code.

use alloc::vec::Vec;
use core::slice;

use super::clause_database::ClauseDatabase;
use super::exact_cover::ExactCover;
use super::literal::Literal;
use super::trail::{Antecedent, Conflict, Trail};

/// The options of a cell that are not ruled out.
#[derive(Clone, Copy, Debug)]
struct Remaining {
    count: u32,
    /// Their exclusive or, which is the option itself when there is one.
    xor: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Propagator {
    pub(super) problem: ExactCover,
    pub(super) trail: Trail,
    pub(super) clauses: ClauseDatabase,
    /// By required cell.
    remaining: Vec<Remaining>,
    /// The rules have seen this many literals of the trail, and the clauses that many.
    done: usize,
    watched: usize,
    /// Steps that are not yet paid for.
    pub(super) work: u64,
}

impl Propagator {
    /// Fails with a required cell that has no option.
    pub(super) fn new(problem: ExactCover, clause_allowance: usize) -> Result<Self, u32> {
        let mut trail = Trail::new(problem.piece_count());
        let mut remaining = Vec::with_capacity(problem.required);
        for cell in 0..problem.required as u32 {
            let options = problem.options(cell);
            match *options {
                [] => return Err(cell),
                [only] if trail.value(only).is_none() => trail.push(only, Antecedent::Given),
                _ => {}
            }
            let xor = options.iter().fold(0, |xor, option| xor ^ option.0);
            remaining.push(Remaining { count: options.len() as u32, xor });
        }
        let clauses = ClauseDatabase::new(problem.piece_count(), clause_allowance);
        Ok(Self { problem, trail, clauses, remaining, done: 0, watched: 0, work: 0 })
    }

    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        if self.trail.decisions.is_empty() {
            self.clauses
                .units
                .drain(..)
                .try_for_each(|unit| self.trail.imply(unit, Antecedent::Given))?;
        }
        // The rules go first: they are cheaper, and their antecedents make for shorter clauses.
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
                self.trail.imply(!rival, Antecedent::Overlap(!used))?;
            }
        }
        Ok(())
    }

    /// Strikes `option` from all its cells, even after a conflict, since backtracking restores all.
    fn strike(&mut self, option: Literal) -> Result<(), Conflict> {
        let mut result = Ok(());
        for cell in self.problem.cells(option.piece()) {
            let Some(remaining) = self.remaining.get_mut(cell as usize) else { continue };
            remaining.count -= 1;
            remaining.xor ^= option.0;
            if remaining.count == 1 && result.is_ok() {
                result = self.trail.imply(Literal(remaining.xor), Antecedent::Cell(cell));
            }
        }
        result
    }

    /// Takes back the decisions after the first `level`. There is at least one.
    pub(super) fn backtrack(&mut self, level: usize) {
        let kept = self.trail.decisions[level];
        for &literal in self.trail.literals[kept..self.done].iter().filter(|it| !it.is_used()) {
            for cell in self.problem.cells(literal.piece()) {
                let Some(remaining) = self.remaining.get_mut(cell as usize) else { continue };
                remaining.count += 1;
                remaining.xor ^= (!literal).0;
            }
        }
        self.done = kept;
        self.watched = kept;
        self.trail.backtrack(level);
    }

    /// The false literals of `antecedent`. The literal that it implies may be among them.
    pub(super) fn literals_of<'a>(&'a self, antecedent: &'a Antecedent) -> &'a [Literal] {
        match antecedent {
            Antecedent::Given => &[],
            Antecedent::Overlap(literal) => slice::from_ref(literal),
            Antecedent::Cell(cell) => self.problem.options(*cell),
            Antecedent::Clause(clause) => self.clauses.get(*clause),
        }
    }
}
