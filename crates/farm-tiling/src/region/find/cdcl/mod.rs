//! Conflict-driven clause learning (CDCL), the search of a SAT solver, for [exact cover](exact_cover).
//!
//! ```text
//!    ┌───────► propagate ── conflict ──► learn a clause, backjump     With no decision to blame,
//!    │           │    ▲                             │                 there is no cover.
//! decide ◄───────┘    └─────────────────────────────┘
//! ```
//!
//! A decision takes its piece from [`vsids`] and its value from [`phases`]. Two things are particular
//! to this solver. The rules of exact cover are code in [`propagation`], so only learned clauses are
//! stored. And a large region has trouble in many places at once, so backjumps and restarts undo only
//! the [nearby](Settings::nearby) end of the [`trail`].
//!
//! It takes about 130 bytes a piece, and in the worst case exponential time.

mod clause_database;
mod conflict_analysis;
mod exact_cover;
mod literal;
mod phases;
mod propagation;
mod restarts;
mod trail;
mod vsids;

use alloc::vec::Vec;
use core::mem;

use self::conflict_analysis::Analysis;
pub(super) use self::exact_cover::ExactCover;
use self::literal::Literal;
pub(super) use self::literal::Piece;
use self::phases::Phases;
use self::propagation::Propagator;
use self::restarts::Restarts;
use self::trail::Conflict;
use self::vsids::Vsids;
use crate::region::budget::Budget;

/// What setting up costs, in steps a piece.
const STEPS_TO_SET_UP: u64 = 3;

/// The sizes at which the search changes its ways. They affect its speed, never its verdict.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    /// How many literals at the end of the trail count as nearby. The others are mostly about other
    /// places, and to undo them for each local trouble would take quadratic time.
    pub(super) nearby: usize,
    /// How many clauses are learned before some are first deleted.
    pub(super) clause_allowance: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { nearby: 4000, clause_allowance: 1000 }
    }
}

#[derive(Debug)]
pub(super) enum Answer {
    Covered(Vec<Piece>),
    /// There is no cover, and the proof ended at this cell.
    Impossible(u32),
    /// The search can go on from here.
    OutOfSteps,
}

#[derive(Clone, Debug)]
pub(super) struct Solver {
    propagator: Propagator,
    vsids: Vsids,
    phases: Phases,
    analysis: Analysis,
    restarts: Restarts,
    nearby: usize,
}

impl Solver {
    /// Fails with a cell that must be covered and has no piece.
    pub(super) fn new(problem: ExactCover, settings: Settings) -> Result<Self, u32> {
        let pieces = problem.piece_count();
        let mut propagator = Propagator::new(problem, settings.clause_allowance)?;
        propagator.work = STEPS_TO_SET_UP * pieces as u64;
        Ok(Self {
            propagator,
            vsids: Vsids::new(pieces),
            phases: Phases::new(pieces),
            analysis: Analysis::new(pieces),
            restarts: Restarts::default(),
            nearby: settings.nearby,
        })
    }

    /// Adds a clause for each of `groups`, which says that not all its pieces are used.
    pub(super) fn forbid(&mut self, groups: Vec<Vec<Piece>>) {
        self.backtrack(0);
        for group in groups {
            let clause = Vec::from_iter(group.into_iter().map(|piece| !Literal::used(piece)));
            self.propagator.clauses.add(&clause, 0);
        }
        // This also drops the literals that are already false, which a clause must not watch.
        self.propagator.clauses.reduce(&self.propagator.trail);
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.restarts.conflicts
    }

    pub(super) fn run(&mut self, budget: &mut Budget) -> Answer {
        while !budget.is_spent() {
            let answer = self.advance();
            budget.charge(mem::take(&mut self.propagator.work));
            if let Some(answer) = answer {
                return answer;
            }
        }
        Answer::OutOfSteps
    }

    fn advance(&mut self) -> Option<Answer> {
        match self.propagator.propagate() {
            Err(Conflict(literal, _)) if self.propagator.trail.decisions.is_empty() => {
                let [.., cell] = self.propagator.problem.cells(literal.piece());
                return Some(Answer::Impossible(cell));
            }
            Err(conflict) => self.learn(conflict),
            Ok(()) if self.restarts.is_due() => self.restart(),
            Ok(()) => return self.decide(),
        }
        None
    }

    /// Gives one more piece a value. If all have one, that is the cover.
    fn decide(&mut self) -> Option<Answer> {
        let trail = &mut self.propagator.trail;
        let is_open = |piece| trail.value(Literal::used(piece)).is_none();
        let Some(piece) = self.vsids.next(is_open) else {
            let used = trail.literals.iter().filter(|literal| literal.is_used());
            return Some(Answer::Covered(used.map(|literal| literal.piece()).collect()));
        };
        trail.decide(self.phases.pick(piece));
        self.propagator.work += 1;
        None
    }

    fn learn(&mut self, conflict: Conflict) {
        let trail = &self.propagator.trail;
        let previous = trail.decisions.len() - 1;
        let mut work = self.analysis.learn(conflict, &self.propagator);
        self.vsids.bump(&self.analysis.involved);
        work += self.phases.keep_if_longest(&trail.literals[..trail.decisions[previous]]);

        // The clause forces its first literal from the level of its second on. If that is far back,
        // the search backtracks chronologically instead, by one level.
        let clause = &self.analysis.clause;
        let level = |literal: &Literal| trail.level(literal.piece());
        let earliest = clause.get(1).map_or(0, level);
        let is_nearby = trail.literals.len() - trail.decisions[earliest] <= self.nearby;
        let glue = clause.chunk_by(|a, b| level(a) == level(b)).count();
        let forced = clause[0];
        let antecedent = self.propagator.clauses.add(clause, glue);
        self.analysis.antecedents.iter().for_each(|&used| self.propagator.clauses.credit(used));
        self.backtrack(if is_nearby { earliest } else { previous });
        self.propagator.trail.push(forced, antecedent);
        self.propagator.work += work;
        self.restarts.conflicts += 1;
    }

    /// Drops the nearby decisions, so that the latest trouble can come first.
    fn restart(&mut self) {
        self.restarts.begin_run();
        self.phases.fade();
        if self.propagator.clauses.is_reduction_due() {
            self.backtrack(0);
            self.propagator.clauses.reduce(&self.propagator.trail);
        } else {
            let trail = &self.propagator.trail;
            let dropped = self.nearby as u64 * self.restarts.scale();
            let kept = (trail.literals.len() as u64).saturating_sub(dropped);
            self.backtrack(trail.decisions.partition_point(|&place| (place as u64) < kept));
        }
    }

    /// Takes back any decisions after the first `level`.
    fn backtrack(&mut self, level: usize) {
        let trail = &self.propagator.trail;
        let Some(&kept) = trail.decisions.get(level) else { return };
        trail.literals[kept..].iter().for_each(|literal| self.vsids.reopen(literal.piece()));
        self.phases.save(&trail.literals, kept);
        self.propagator.backtrack(level);
    }
}
