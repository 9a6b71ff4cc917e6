//! The learned clauses, with two watched literals each, and their reduction by glue.
//!
//! A clause has nothing to say while two of its literals are not false. So it *watches* its first
//! two, and is looked at only when one of those becomes false. Backtracking costs nothing.
//!
//! A clause's *glue*, or literal block distance, is how many decision levels it spanned when it was
//! learned. Clauses with little glue tend to be the useful ones.

use alloc::borrow::ToOwned;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::literal::Literal;
use super::trail::{Antecedent, Conflict, Trail};

/// A clause with no more glue than this is never deleted.
const KEPT_GLUE: usize = 2;
/// The clauses that are learned between two reductions become this many more each time.
const RAISE: usize = 30;
/// Whether a clause has taken part in a conflict since the last reduction.
const IDLE: Literal = Literal(0);
const HELPED: Literal = Literal(1);

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not even be fetched.
    blocker: Literal,
}

#[derive(Clone, Debug)]
pub(super) struct ClauseDatabase {
    /// Clause after clause: whether it has helped, its length, and its literals. The first two are
    /// dressed as literals, and a clause is known by the place of its length.
    store: Vec<Literal>,
    /// For each clause, its glue and where it is stored.
    glues: Vec<(usize, u32)>,
    /// Clauses of one literal, which wait here until there is no decision that could undo them.
    pub(super) units: Vec<Literal>,
    /// How many clauses there may be before the next reduction.
    limit: usize,
    /// How many were left to learn after the last one.
    allowance: usize,
    /// By literal.
    watches: Vec<Vec<Watch>>,
}

impl ClauseDatabase {
    pub(super) fn new(pieces: usize, allowance: usize) -> Self {
        Self {
            units: Vec::new(),
            limit: allowance,
            allowance,
            store: Vec::new(),
            glues: Vec::new(),
            watches: vec![Vec::new(); 2 * pieces],
        }
    }

    pub(super) fn get(&self, clause: u32) -> &[Literal] {
        stored(&self.store, clause)
    }

    /// Adds a clause, and returns it as an antecedent for its first literal.
    pub(super) fn add(&mut self, literals: &[Literal], glue: usize) -> Antecedent {
        let &[first, second, ..] = literals else {
            self.units.extend(literals);
            return Antecedent::Given;
        };
        self.store.push(IDLE);
        let clause = self.store.len() as u32;
        self.store.push(Literal(literals.len() as u32));
        self.store.extend(literals);
        self.glues.push((glue, clause));
        self.watches[first.index()].push(Watch { clause, blocker: second });
        self.watches[second.index()].push(Watch { clause, blocker: first });
        Antecedent::Clause(clause)
    }

    /// Each clause that watches `failed`, which is now false, watches another literal instead. If
    /// it has none to spare, its other watched literal must be true.
    pub(super) fn propagate(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        if self.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = mem::take(&mut self.watches[failed.index()]);
        let mut result = Ok(());
        *work += watches.len() as u64 / 4;
        watches.retain_mut(|Watch { clause, blocker }| {
            if trail.value(*blocker) == Some(true) || result.is_err() {
                return true;
            }
            *work += 1;
            let (len, rest) = self.store[*clause as usize..].split_at_mut(1);
            let (watched, spare) = rest[..len[0].index()].split_at_mut(2);
            let other = Literal(watched[0].0 ^ watched[1].0 ^ failed.0);
            *blocker = other;
            if trail.value(other) == Some(true) {
                return true;
            }
            let Some(next) = spare.iter_mut().find(|next| trail.value(**next) != Some(false))
            else {
                result = trail.imply(other, Antecedent::Clause(*clause));
                return true;
            };
            if trail.value(*next) == Some(true) {
                *blocker = *next;
                return true;
            }
            self.watches[next.index()].push(Watch { clause: *clause, blocker: other });
            watched.copy_from_slice(&[other, mem::replace(next, failed)]);
            false
        });
        self.watches[failed.index()] = watches;
        result
    }

    /// Notes that `antecedent` took part in a conflict.
    pub(super) fn credit(&mut self, antecedent: Antecedent) {
        if let Antecedent::Clause(clause) = antecedent {
            self.store[clause as usize - 1] = HELPED;
        }
    }

    pub(super) fn is_reduction_due(&self) -> bool {
        self.glues.len() >= self.limit
    }

    /// Deletes the quarter of the idle clauses that has the most glue. `trail` holds no decision.
    pub(super) fn reduce(&mut self, trail: &Trail) {
        let store = mem::take(&mut self.store);
        let mut glues = mem::take(&mut self.glues);
        for &(_, clause) in &glues {
            for watched in &stored(&store, clause)[..2] {
                self.watches[watched.index()].clear();
            }
        }
        let is_kept = |&(glue, clause): &(usize, u32)| {
            glue <= KEPT_GLUE || store[clause as usize - 1] == HELPED
        };
        glues.sort_by_key(|entry| (!is_kept(entry), entry.0, stored(&store, entry.1).len()));
        let kept = glues.partition_point(is_kept);
        let mut literals = Vec::new();
        for &(glue, clause) in &glues[..glues.len() - (glues.len() - kept) / 4] {
            stored(&store, clause).clone_into(&mut literals);
            if literals.iter().all(|&literal| trail.value(literal) != Some(true)) {
                literals.retain(|&literal| trail.value(literal).is_none());
                self.add(&literals, glue);
            }
        }
        self.allowance += RAISE;
        self.limit = self.glues.len() + self.allowance;
    }
}

fn stored(store: &[Literal], clause: u32) -> &[Literal] {
    &store[clause as usize + 1..][..store[clause as usize].index()]
}
