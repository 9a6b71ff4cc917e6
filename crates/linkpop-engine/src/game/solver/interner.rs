//! An interner: numbers for lists of one length, such that equal lists share one.
//!
//! Lists are compared whole, as a match of hashes is no proof. They lie end to end in one vector, so a
//! million of them cost no more allocations than a few.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

/// A list's place in its interner. The first gets 0, the next new one 1, and so on.
pub(super) type Number = u32;

#[derive(Clone)]
pub(super) struct Interner<T> {
    length: usize,
    items: Vec<T>,
    /// Each list's hash and number. With the hash at hand, the table grows without reading a list.
    table: HashTable<(u32, Number)>,
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub(super) fn new(length: usize) -> Self {
        Self { length, items: Vec::new(), table: HashTable::new() }
    }

    /// Enters the list if it is new. `Err` has the number of an equal one that is there already.
    #[inline]
    pub(super) fn add(&mut self, list: &[T]) -> Result<Number, Number> {
        let hash = FxBuildHasher.hash_one(list) as u32;
        let number = self.len() as Number;
        let is_same = |&(other_hash, other): &(u32, Number)| {
            let items = &self.items[other as usize * self.length..];
            other_hash == hash && list.iter().zip(items).all(|(a, b)| a == b)
        };
        match self.table.entry(widen(hash), is_same, |&(hash, _)| widen(hash)) {
            Entry::Occupied(entry) => Err(entry.get().1),
            Entry::Vacant(entry) => {
                entry.insert((hash, number));
                self.items.extend_from_slice(list);
                Ok(number)
            }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    #[inline]
    pub(super) fn get(&self, number: Number) -> &[T] {
        &self.items[number as usize * self.length..][..self.length]
    }
}

/// The table reads both ends of 64 bits.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
