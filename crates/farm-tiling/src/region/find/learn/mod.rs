//! Solves an exact cover problem by guessing, and learning from each conflict.
//!
//! This is a SAT solver's search (conflict-driven clause learning) with the rules built in. It
//! guesses what it [hopes] of the first piece on the [agenda], and draws the [conclusions](state).
//! A conflict gives a [lesson], which is kept among the [clauses] and undoes the guesses that it
//! refutes. A conflict that rests on no guess proves that there is no cover. The
//! [schedule] says when to start afresh.

mod agenda;
mod clauses;
mod hopes;
mod lesson;
mod literal;
mod problem;
mod schedule;
mod state;
mod trail;

use alloc::vec::Vec;
use core::mem;

use self::agenda::Agenda;
use self::hopes::Hopes;
use self::lesson::Lesson;
use self::literal::Literal;
pub(super) use self::literal::Piece;
pub(super) use self::problem::Problem;
use self::schedule::Schedule;
use self::state::State;
use self::trail::Conflict;
use crate::region::budget::Budget;

/// What setting up costs, in steps a piece.
const STEPS_TO_SET_UP: u64 = 3;
/// How many literals count as nearby on the trail. In a large problem the others are mostly about
/// other places, and to undo them for each local trouble would take quadratic time.
const NEARBY: usize = if cfg!(test) { 40 } else { 4000 };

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
    state: State,
    agenda: Agenda,
    hopes: Hopes,
    lesson: Lesson,
    schedule: Schedule,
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
            schedule: Schedule::default(),
        })
    }

    /// Lets the search pass over any cover that uses all of one of these groups.
    pub(super) fn pass_over(&mut self, groups: Vec<Vec<Piece>>) {
        self.retreat(0);
        for group in groups {
            let clause = Vec::from_iter(group.into_iter().map(|piece| !Literal::used(piece)));
            self.state.clauses.add(&clause, 0);
        }
        // This also drops the literals that are already false, which a clause must not watch.
        self.state.clauses.forget(&self.state.trail);
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.schedule.conflicts
    }

    pub(super) fn run(&mut self, budget: &mut Budget) -> Answer {
        while !budget.is_spent() {
            let answer = self.advance();
            budget.charge(mem::take(&mut self.state.work));
            if let Some(answer) = answer {
                return answer;
            }
        }
        Answer::OutOfSteps
    }

    fn advance(&mut self) -> Option<Answer> {
        match self.state.propagate() {
            Err(Conflict(literal, _)) if self.state.trail.guesses.is_empty() => {
                let [.., cell] = self.state.problem.cells(literal.piece());
                return Some(Answer::Impossible(cell));
            }
            Err(conflict) => self.learn(conflict),
            Ok(()) if self.schedule.is_restart_due() => self.restart(),
            Ok(()) => {
                let trail = &mut self.state.trail;
                let is_open = |piece| trail.value(Literal::used(piece)).is_none();
                let Some(piece) = self.agenda.next(is_open) else {
                    let used = trail.literals.iter().filter(|literal| literal.is_used());
                    return Some(Answer::Covered(used.map(|literal| literal.piece()).collect()));
                };
                trail.guess(self.hopes.guess(piece));
                self.state.work += 1;
            }
        }
        None
    }

    fn learn(&mut self, conflict: Conflict) {
        let trail = &self.state.trail;
        let previous = trail.guesses.len() - 1;
        let mut work = self.lesson.learn(conflict, &self.state);
        self.agenda.blame(&self.lesson.blamed);
        work += self.hopes.keep_if_longest(&trail.literals[..trail.guesses[previous]]);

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
        self.schedule.conflicts += 1;
    }

    /// Drops the nearby guesses, so that the agenda can put the latest trouble first.
    fn restart(&mut self) {
        self.schedule.restart();
        self.hopes.fade();
        if self.state.clauses.are_many() {
            self.retreat(0);
            self.state.clauses.forget(&self.state.trail);
        } else {
            let trail = &self.state.trail;
            let dropped = NEARBY as u64 * self.schedule.scale();
            let kept = (trail.literals.len() as u64).saturating_sub(dropped);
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
