//! Solves an exact cover problem by guessing, and learning from each conflict.
//!
//! This is a SAT solver's search (conflict-driven clause learning) with the rules built in. It
//! guesses what it [hopes] of the first piece on the [agenda], and draws the [conclusions](state).
//! A conflict gives a [lesson], which is kept among the [clauses] and undoes the guesses that it
//! refutes. A conflict that rests on no guess proves that there is no cover.

mod agenda;
mod clauses;
mod hopes;
mod lesson;
mod literal;
mod problem;
mod state;
mod trail;

use core::mem;
use core::ops::Range;

use self::agenda::Agenda;
use self::hopes::Hopes;
use self::lesson::Lesson;
use self::literal::{Literal, Piece};
pub(super) use self::problem::Problem;
use self::state::State;
use self::trail::Conflict;

/// What setting up costs, in steps a piece.
const STEPS_TO_SET_UP: u64 = 3;
/// Conflicts in the shortest run between two restarts.
const RUN: u64 = 10;
/// How many literals count as nearby on the trail. In a large problem the others are mostly about
/// other places, and to undo them for each local trouble would take quadratic time.
const NEARBY: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// See [`Solver::used`].
    Covered,
    /// There is no cover, and the proof ended at this cell.
    Impossible(u32),
    /// The search can go on from here.
    OutOfSteps,
}

#[derive(Debug)]
pub(super) struct Solver {
    state: State,
    agenda: Agenda,
    hopes: Hopes,
    lesson: Lesson,
    restarts: u64,
    /// Conflicts until the next restart.
    run: u64,
    /// How often clauses have been forgotten.
    epoch: u64,
    unprobed: Range<Piece>,
}

impl Solver {
    /// Fails with a cell that must be covered and has no piece.
    pub(super) fn new(problem: Problem) -> Result<Self, u32> {
        let pieces = problem.piece_count();
        let mut state = State::new(problem)?;
        state.work = STEPS_TO_SET_UP * pieces as u64;
        Ok(Self {
            state,
            agenda: Agenda::new(pieces),
            hopes: Hopes::new(pieces),
            lesson: Lesson::new(pieces),
            restarts: 0,
            run: RUN,
            epoch: 0,
            unprobed: 0..0,
        })
    }

    pub(super) fn run(&mut self, steps: &mut u64) -> Answer {
        while *steps > 0 {
            let answer = self.advance();
            *steps = steps.saturating_sub(mem::take(&mut self.state.work));
            if let Some(answer) = answer {
                return answer;
            }
        }
        Answer::OutOfSteps
    }

    /// The pieces of the cover.
    pub(super) fn used(&self) -> impl Iterator<Item = Piece> {
        let literals = self.state.trail.literals.iter();
        literals.filter(|literal| literal.is_used()).map(|literal| literal.piece())
    }

    fn advance(&mut self) -> Option<Answer> {
        match self.state.propagate() {
            Err(Conflict(literal, _)) if self.state.trail.guesses.is_empty() => {
                let [.., cell] = self.state.problem.cells(literal.piece());
                return Some(Answer::Impossible(cell));
            }
            Err(conflict) => self.learn(conflict),
            Ok(()) if !self.unprobed.is_empty() => self.probe(),
            Ok(()) if self.run == 0 => self.restart(),
            Ok(()) => {
                let trail = &mut self.state.trail;
                let is_open = |piece| trail.value(Literal::used(piece)).is_none();
                let Some(piece) = self.agenda.next(is_open) else { return Some(Answer::Covered) };
                trail.guess(self.hopes.guess(piece));
                self.state.work += 1;
            }
        }
        None
    }

    fn learn(&mut self, conflict: Conflict) {
        let trail = &self.state.trail;
        let previous = trail.guesses.len() - 1;
        let work = self.hopes.keep_if_longest(&trail.literals[..trail.guesses[previous]])
            + self.lesson.learn(conflict, &self.state);
        self.agenda.blame(&self.lesson.blamed);

        // The clause forces its first literal from the level of its second on.
        let clause = &self.lesson.clause;
        let level = |literal: &Literal| trail.level(literal.piece());
        let earliest = clause.get(1).map_or(0, level);
        let is_nearby = trail.literals.len() - trail.guesses[earliest] <= NEARBY;
        let span = clause.chunk_by(|a, b| level(a) == level(b)).count();
        let forced = clause[0];
        let cause = self.state.clauses.add(clause, span);
        self.lesson.causes.iter().for_each(|&cause| self.state.clauses.credit(cause));
        self.retreat(if is_nearby { earliest } else { previous });
        self.state.trail.push(forced, cause);
        self.state.work += work;
        self.run = self.run.saturating_sub(1);
    }

    /// Tries each piece alone. One that fails is ruled out for good, which may doom the next.
    fn probe(&mut self) {
        let trail = &mut self.state.trail;
        if !trail.guesses.is_empty() {
            return self.state.retreat(0);
        }
        let mut untried = self.unprobed.by_ref().map(Literal::used);
        if let Some(literal) = untried.find(|&literal| trail.value(literal).is_none()) {
            trail.guess(literal);
        }
    }

    /// Drops the nearby guesses, so that the agenda can put the latest trouble first.
    fn restart(&mut self) {
        self.restarts += 1;
        // 1, 2, 1, 4, 1, 2, 1, 8, …: every scale gets an equal share of the work.
        let scale: u64 = 1 << self.restarts.trailing_zeros();
        self.run = RUN * scale;
        self.hopes.fade();
        if self.state.clauses.are_many() {
            self.retreat(0);
            self.state.clauses.forget(&self.state.trail);
            self.epoch += 1;
            if self.epoch.is_power_of_two() {
                self.unprobed = 0..self.state.problem.piece_count();
            }
        } else {
            let trail = &self.state.trail;
            let kept = (trail.literals.len() as u64).saturating_sub(NEARBY as u64 * scale);
            self.retreat(trail.guesses.partition_point(|&guess| (guess as u64) < kept));
        }
    }

    /// Takes back any guesses after the first `level`.
    fn retreat(&mut self, level: usize) {
        let trail = &self.state.trail;
        let Some(&kept) = trail.guesses.get(level) else { return };
        for &literal in &trail.literals[kept..] {
            self.agenda.reopen(literal.piece());
            self.hopes.note(literal);
        }
        self.state.retreat(level);
    }
}
