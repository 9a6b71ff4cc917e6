//! The learned clauses. Each is some literals of which every cover makes at least one true.
//!
//! A clause has nothing to say while two of its literals are not false. So it *watches* its first
//! two, and is looked at only when one of those becomes false. Taking a guess back costs nothing.

use alloc::borrow::ToOwned;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::literal::Literal;
use super::trail::{Cause, Conflict, Trail};

/// A clause that spans no more levels than this is never forgotten.
const TIGHT: usize = 2;
/// How many clauses are learned before some are first forgotten, and how many more each time.
/// Unit tests forget early, so that small regions get that far.
const ALLOWANCE: usize = if cfg!(test) { 5 } else { 1000 };
const RAISE: usize = 30;
/// Whether a clause has taken part in a conflict since clauses were last forgotten.
const IDLE: Literal = Literal(0);
const HELPED: Literal = Literal(1);

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not even be fetched.
    blocker: Literal,
}

#[derive(Clone, Debug)]
pub(super) struct Clauses {
    /// Clause after clause: whether it has helped, its length, and its literals. The first two are
    /// dressed as literals, and a clause is known by the place of its length.
    store: Vec<Literal>,
    /// For each clause, how many levels it spanned when it was learned, and where it is stored.
    spans: Vec<(usize, u32)>,
    /// Clauses of one literal, which wait here until there is no guess that could undo them.
    pub(super) facts: Vec<Literal>,
    /// How many clauses there may be before some are forgotten.
    limit: usize,
    allowance: usize,
    /// By literal.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            facts: Vec::new(),
            limit: ALLOWANCE,
            allowance: ALLOWANCE,
            store: Vec::new(),
            spans: Vec::new(),
            watches: vec![Vec::new(); 2 * pieces],
        }
    }

    pub(super) fn get(&self, clause: u32) -> &[Literal] {
        stored(&self.store, clause)
    }

    /// Adds a clause, and returns it as a cause for its first literal.
    pub(super) fn add(&mut self, literals: &[Literal], span: usize) -> Cause {
        let &[first, second, ..] = literals else {
            self.facts.extend(literals);
            return Cause::Given;
        };
        self.store.push(IDLE);
        let clause = self.store.len() as u32;
        self.store.push(Literal(literals.len() as u32));
        self.store.extend(literals);
        self.spans.push((span, clause));
        self.watches[first.index()].push(Watch { clause, blocker: second });
        self.watches[second.index()].push(Watch { clause, blocker: first });
        Cause::Clause(clause)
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
                result = trail.imply(other, Cause::Clause(*clause));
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

    /// Notes that `cause` took part in a conflict.
    pub(super) fn credit(&mut self, cause: Cause) {
        if let Cause::Clause(clause) = cause {
            self.store[clause as usize - 1] = HELPED;
        }
    }

    pub(super) fn are_many(&self) -> bool {
        self.spans.len() >= self.limit
    }

    /// Forgets the loosest quarter of the idle clauses. `trail` holds no guess.
    pub(super) fn forget(&mut self, trail: &Trail) {
        let store = mem::take(&mut self.store);
        let mut spans = mem::take(&mut self.spans);
        for &(_, clause) in &spans {
            for watched in &stored(&store, clause)[..2] {
                self.watches[watched.index()].clear();
            }
        }
        let is_kept =
            |&(span, clause): &(usize, u32)| span <= TIGHT || store[clause as usize - 1] == HELPED;
        spans.sort_by_key(|entry| (!is_kept(entry), entry.0, stored(&store, entry.1).len()));
        let kept = spans.partition_point(is_kept);
        let mut literals = Vec::new();
        for &(span, clause) in &spans[..spans.len() - (spans.len() - kept) / 4] {
            stored(&store, clause).clone_into(&mut literals);
            if literals.iter().all(|&literal| trail.value(literal) != Some(true)) {
                literals.retain(|&literal| trail.value(literal).is_none());
                self.add(&literals, span);
            }
        }
        self.allowance += RAISE;
        self.limit = self.spans.len() + self.allowance;
    }
}

fn stored(store: &[Literal], clause: u32) -> &[Literal] {
    &store[clause as usize + 1..][..store[clause as usize].index()]
}
