//! VSIDS, which picks the piece of the next decision: the one most active in recent conflicts.
//!
//! That keeps the search on the trouble until it is settled. Pieces that were never in a conflict
//! come last, in their own order, and need no place in the heap.

use alloc::vec;
use alloc::vec::Vec;

use super::literal::Piece;

/// How much more each conflict counts than the one before.
const GROWTH: f64 = 1.1;
/// All activity is divided by this before it can overflow.
const HUGE: f64 = 1e100;

#[derive(Clone, Debug)]
pub(super) struct Vsids {
    /// By piece. It is 0 only for a piece that was never in a conflict.
    activity: Vec<f64>,
    increment: f64,
    /// A max-heap by activity. It holds every active piece that has no value.
    heap: Vec<u32>,
    /// By piece: where it is in the heap.
    places: Vec<Option<u32>>,
    /// The inactive pieces before this one all have values.
    cursor: Piece,
}

impl Vsids {
    pub(super) fn new(pieces: usize) -> Self {
        Self {
            activity: vec![0.0; pieces],
            increment: 1.0,
            heap: Vec::new(),
            places: vec![None; pieces],
            cursor: 0,
        }
    }

    /// The foremost piece that `is_open`, or has no value.
    pub(super) fn next(&mut self, is_open: impl Fn(Piece) -> bool) -> Option<Piece> {
        while let Some(piece) = self.pop() {
            if is_open(piece) {
                return Some(piece);
            }
        }
        self.cursor = (self.cursor..self.activity.len()).find(|&piece| is_open(piece))?;
        Some(self.cursor)
    }

    /// Notes that `piece` has lost its value.
    pub(super) fn reopen(&mut self, piece: Piece) {
        if self.activity[piece] == 0.0 {
            self.cursor = self.cursor.min(piece);
        } else if self.places[piece].is_none() {
            self.heap.push(piece as u32);
            self.lift(piece as u32, self.heap.len() - 1);
        }
    }

    /// Notes that `pieces`, which all have values, were in a conflict.
    pub(super) fn bump(&mut self, pieces: &[Piece]) {
        for &piece in pieces {
            self.activity[piece] += self.increment;
            if let Some(place) = self.places[piece] {
                self.lift(piece as u32, place as usize);
            }
        }
        self.increment *= GROWTH;
        if self.increment > HUGE {
            self.increment /= HUGE;
            for activity in self.activity.iter_mut().filter(|activity| **activity > 0.0) {
                *activity = (*activity / HUGE).max(1.0 / HUGE);
            }
        }
    }

    /// The hole at the top sinks to the bottom, where the last piece fills it and rises.
    fn pop(&mut self) -> Option<Piece> {
        let top = *self.heap.first()? as Piece;
        let last = self.heap.pop()?;
        self.places[top] = None;
        let mut hole = 0;
        while let Some(&[left, right]) = self.heap.get(2 * hole + 1..2 * hole + 3) {
            let child = 2 * hole + 1 + usize::from(self.outranks(right, left));
            self.put(self.heap[child], hole);
            hole = child;
        }
        if let Some(&only_child) = self.heap.get(2 * hole + 1) {
            self.put(only_child, hole);
            hole = 2 * hole + 1;
        }
        if !self.heap.is_empty() {
            self.lift(last, hole);
        }
        Some(top)
    }

    /// Puts `piece` at `place`, or as far above it as it belongs.
    fn lift(&mut self, piece: u32, mut place: usize) {
        while place > 0 && self.outranks(piece, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(piece, place);
    }

    fn put(&mut self, piece: u32, place: usize) {
        self.heap[place] = piece;
        self.places[piece as Piece] = Some(place as u32);
    }

    fn outranks(&self, piece: u32, other: u32) -> bool {
        self.activity[piece as Piece] > self.activity[other as Piece]
    }
}
