//! Numbers for lists of one length, such that equal lists share one.
//!
//! Lists are compared whole, as a match of hashes is no proof. They lie end to end in one vector, so a
//! million of them cost no more allocations than a few.
//!
//! A hash table grows all at once, which for a million lists takes longer than a frame. So a large one is
//! split into many, which fill up at different times.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::mem;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

/// A list's place in its catalog. The first gets 0, the next new one 1, and so on.
pub(super) type Number = u32;

/// The lists that a single table holds, and the tables that it is then split into.
const SPLIT_AT: usize = 7000;
const TABLES: usize = 64;

#[derive(Clone)]
pub(super) struct Catalog<T> {
    length: usize,
    count: usize,
    items: Vec<T>,
    /// Each list's hash and number. With the hash at hand, a table grows without reading a list.
    tables: Vec<HashTable<(u32, Number)>>,
}

impl<T: Copy + Eq + Hash> Catalog<T> {
    pub(super) fn new(length: usize) -> Self {
        Self { length, count: 0, items: Vec::new(), tables: alloc::vec![HashTable::new()] }
    }

    /// Enters the list if it is new. `Err` has the number of an equal one that is there already.
    #[inline]
    pub(super) fn add(&mut self, list: &[T]) -> Result<Number, Number> {
        let hash = FxBuildHasher.hash_one(list) as u32;
        let number = self.count as Number;
        let table = self.table_for(hash);
        let is_same = |&(other_hash, other): &(u32, Number)| {
            let items = &self.items[other as usize * self.length..];
            other_hash == hash && list.iter().zip(items).all(|(a, b)| a == b)
        };
        match self.tables[table].entry(widen(hash), is_same, |&(hash, _)| widen(hash)) {
            Entry::Occupied(entry) => Err(entry.get().1),
            Entry::Vacant(entry) => {
                entry.insert((hash, number));
                self.items.extend_from_slice(list);
                self.count += 1;
                if self.count == SPLIT_AT {
                    self.split();
                }
                Ok(number)
            }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn get(&self, number: Number) -> &[T] {
        &self.items[number as usize * self.length..][..self.length]
    }

    /// By bits that a table itself does not read.
    #[inline]
    fn table_for(&self, hash: u32) -> usize {
        (hash >> 19) as usize & (self.tables.len() - 1)
    }

    #[cold]
    fn split(&mut self) {
        let whole = mem::replace(&mut self.tables, alloc::vec![HashTable::new(); TABLES]);
        for entry @ (hash, _) in whole.into_iter().flatten() {
            let table = self.table_for(hash);
            self.tables[table].insert_unique(widen(hash), entry, |&(hash, _)| widen(hash));
        }
    }
}

/// A table reads both ends of 64 bits.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use super::{Catalog, Number, SPLIT_AT};

    #[test]
    fn lists_keep_their_numbers_when_the_table_is_split() {
        let mut catalog = Catalog::new(2);
        let numbers = 0..2 * SPLIT_AT as Number;
        numbers.clone().for_each(|n| assert_eq!(catalog.add(&[n, n / 3]), Ok(n)));
        numbers.for_each(|n| assert_eq!(catalog.add(&[n, n / 3]), Err(n)));
    }
}
