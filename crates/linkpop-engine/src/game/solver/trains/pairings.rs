//! A second way to prove that a board cannot be cleared: no pairing of its blocks will do.
//!
//! Four blocks of a symbol can be paired in three ways. The easy game allows all three at once, and gets
//! harder with each symbol that is held to one. If it fails however a few symbols are paired, so does the
//! real game. A search by pops meets those few in the order of play, behind every choice that does not
//! matter. This one learns to take them first:
//!
//! - the symbol that has failed most often is paired next;
//! - one that has failed in all three ways is tried again at once after each step back;
//! - now and then it starts afresh, with what it has learnt.

use alloc::vec::Vec;

use super::pairs::{Pair, Pairs};
use super::set;

const WAYS: usize = 3;
/// The pairs of four blocks. In their list, each is as far from the start as its twin is from the end.
const PAIRS: usize = 2 * WAYS;
/// The tests before the first fresh start. Each run may take a quarter more than the one before.
const FIRST_RUN: u32 = 60;

/// A symbol with four blocks.
#[derive(Clone)]
struct Four {
    first_pair: usize,
    failures: u32,
    is_paired: bool,
}

#[derive(Clone, Copy)]
struct Decision {
    four: usize,
    way: usize,
    has_passed: bool,
}

#[derive(Clone)]
pub(super) struct Pairings {
    fours: Vec<Four>,
    /// Empty once there is nothing more to learn.
    decisions: Vec<Decision>,
    /// The set of the pairs that the decisions rule out.
    ruled_out: Vec<u32>,
    culprit: Option<usize>,
    run: u32,
    tests_left: u32,
}

impl Pairings {
    pub(super) fn new(pairs: &Pairs) -> Self {
        let four = |first_pair| Four { first_pair, failures: 0, is_paired: false };
        let fours = pairs.by_kind().filter(|kind| kind.len() == PAIRS);
        let mut pairings = Self {
            fours: fours.map(|kind| four(kind.start)).collect(),
            decisions: Vec::new(),
            ruled_out: set::empty(pairs.all.len()),
            culprit: None,
            run: FIRST_RUN,
            tests_left: FIRST_RUN,
        };
        pairings.decide_next();
        pairings
    }

    /// Whether it has a pairing for the easy game to test.
    pub(super) fn has_question(&self) -> bool {
        !self.decisions.is_empty()
    }

    #[inline(always)]
    pub(super) fn allows(&self, pair: Pair) -> bool {
        !set::contains(&self.ruled_out, pair.index())
    }

    /// Takes the result of the test, and says whether every pairing has now failed.
    pub(super) fn answer(&mut self, has_passed: bool) -> bool {
        if has_passed {
            self.go_on();
        } else if !self.go_back() {
            return true;
        }
        self.tests_left -= 1;
        if self.tests_left == 0 && self.has_question() {
            while self.undo().is_some() {}
            self.culprit = None;
            self.run = self.run.saturating_add(self.run / 4);
            self.tests_left = self.run;
            self.decide_next();
        }
        false
    }

    fn go_on(&mut self) {
        if let Some(last) = self.decisions.last_mut() {
            last.has_passed = true;
            self.culprit.take_if(|culprit| *culprit == last.four);
        }
        self.decide_next();
    }

    /// Moves on to the next way that has not been tried, unless there is none.
    fn go_back(&mut self) -> bool {
        if let Some(last) = self.decisions.last() {
            self.fours[last.four].failures += 1;
        }
        while let Some(last) = self.undo() {
            if last.way + 1 < WAYS {
                self.decide(Decision { way: last.way + 1, ..last });
                return true;
            }
            if !last.has_passed {
                self.culprit.get_or_insert(last.four);
            }
        }
        false
    }

    fn decide_next(&mut self) {
        let unpaired = (0..self.fours.len()).filter(|&four| !self.fours[four].is_paired);
        let urgency = |&four: &usize| (self.culprit == Some(four), self.fours[four].failures);
        match unpaired.max_by_key(urgency) {
            Some(four) => self.decide(Decision { four, way: 0, has_passed: false }),
            // The easy game can be won with every symbol paired, so there is no proof to find.
            None => self.decisions.clear(),
        }
    }

    fn decide(&mut self, decision: Decision) {
        self.toggle(decision);
        self.decisions.push(decision);
    }

    fn undo(&mut self) -> Option<Decision> {
        self.decisions.pop().inspect(|&decision| self.toggle(decision))
    }

    fn toggle(&mut self, Decision { four, way, .. }: Decision) {
        let four = &mut self.fours[four];
        four.is_paired = !four.is_paired;
        for pair in (0..PAIRS).filter(|&pair| pair != way && pair != PAIRS - 1 - way) {
            set::toggle(&mut self.ruled_out, four.first_pair + pair);
        }
    }
}
