//! Rearranges blocks for a stretch that touches other bits. In the main, that is to transpose them.
//!
//! All the old far bits become near. Of the old near bits, some stay so and the others become far.
//! So an old row lies within one new column, as a *strip*:
//!
//! ```text
//! old row       [ leaving | staying ]             with each of its block's [ far ]
//! new column    [ leaving ]           with each   [ staying | far ]
//! ```
//!
//! Columns whose strips come from the same places have the same rows, and share a block. So a block
//! holds no frontier that cannot occur, and the invariants of the pieces, such as colourings, sort
//! the frontiers into blocks without being known here.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, WORDS_PER_STEP};
use crate::region::sweep::limits::SharedLimits;
use crate::region::sweep::{Limit, Tally, Threads};

/// The most columns of a block: enough to outweigh the links, and few enough to stay in the cache.
const MOST_COLUMNS: usize = 64;
/// What it costs to sort the strips, and then about as many new rows.
const STEPS_PER_STRIP: usize = 8;
/// A strip, its share of the list of columns and of the list of jobs, and the room to sort them.
const BYTES_PER_STRIP: usize = 80;
/// The room to sort a new row.
const BYTES_PER_ROW: usize = 20;

/// All that decides which rows of its new column a strip fills.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    block: u32,
    staying: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strip {
    leaving: u64,
    source: Source,
    row: u32,
}

/// The frontiers of `old` in blocks whose rows have the bits of `near`.
/// Those must include all the far bits of `old`.
pub(super) fn transpose<T: Tally>(
    old: &[Block<T>],
    near: u64,
    threads: Threads,
    limits: &SharedLimits,
) -> Result<Vec<Block<T>>, Limit> {
    let count: usize = old.iter().map(|block| block.near.len()).sum();
    let all_words: usize = old.iter().map(|block| block.tallies.len()).sum();
    limits.hold(count.saturating_mul(BYTES_PER_STRIP))?;
    // All the steps are paid first, so that none is wasted if they run out.
    limits.spend(count * STEPS_PER_STRIP + 2 * all_words / WORDS_PER_STEP)?;
    let mut strips = Vec::with_capacity(count);
    for (index, block) in (0..).zip(old) {
        for (row, &bits) in (0..).zip(&block.near) {
            let source = Source { block: index, staying: bits & near };
            strips.push(Strip { leaving: bits & !near, source, row });
        }
    }
    strips.sort_unstable();

    let mut columns: Vec<_> = strips.chunk_by(|a, b| a.leaving == b.leaving).collect();
    columns.sort_by(|a, b| sources(a).cmp(sources(b)));
    let words = old.iter().map(|block| block.words).max().unwrap_or(0);
    let width = if words == 0 { usize::MAX } else { MOST_COLUMNS };
    let alike = columns.chunk_by(|a, b| sources(a).eq(sources(b)));
    let jobs = alike.flat_map(|columns| columns.chunks(width)).collect();
    threads.map(jobs, |columns| assemble(old, columns, words, limits))
}

fn sources(column: &[Strip]) -> impl Iterator<Item = Source> {
    column.iter().map(|strip| strip.source)
}

/// The block with these `columns`, which have the same sources.
fn assemble<T: Tally>(
    old: &[Block<T>],
    columns: &[&[Strip]],
    words: usize,
    limits: &SharedLimits,
) -> Result<Block<T>, Limit> {
    let rows = sources(columns[0]).map(|source| old[source.block as usize].far.len()).sum();
    // The room to sort is never released, so that the total is the same on any number of threads.
    let bytes = Block::<T>::bytes_for(rows, columns.len(), words);
    limits.hold(bytes.saturating_add(rows * BYTES_PER_ROW))?;

    let (near, places) = sort_rows(old, columns[0], rows);
    let far = columns.iter().map(|column| column[0].leaving).collect();
    let tallies = if words == 0 { Vec::new() } else { gather(old, columns, &places, words) };
    Ok(Block { rank: old[0].rank, near, far, tallies, words, additions: 0 })
}

/// The near bits of the rows of `column` in rising order, and where each lands, strip after strip.
fn sort_rows<T>(old: &[Block<T>], column: &[Strip], rows: usize) -> (Vec<u64>, Vec<u32>) {
    let unsorted = sources(column).flat_map(|source| {
        let far = &old[source.block as usize].far;
        far.iter().map(move |far| source.staying | far)
    });
    let mut sorted = Vec::with_capacity(rows);
    sorted.extend(unsorted.zip(0_u32..));
    sorted.sort_unstable_by_key(|&(near, _)| near);
    let mut places = vec![0; rows];
    (0..).zip(&sorted).for_each(|(place, &(_, nth))| places[nth as usize] = place);
    (sorted.iter().map(|&(near, _)| near).collect(), places)
}

/// The tallies of `columns`, with the rows in these `places`.
fn gather<T: Tally>(
    old: &[Block<T>],
    columns: &[&[Strip]],
    places: &[u32],
    words: usize,
) -> Vec<T> {
    let row_len = columns.len() * words;
    let mut tallies = vec![T::default(); places.len() * row_len];
    let mut places = places.iter();
    let mut strips = Vec::with_capacity(columns.len());
    for (nth, source) in sources(columns[0]).enumerate() {
        let block = &old[source.block as usize];
        strips.clear();
        strips.extend(columns.iter().map(|column| block.row(column[nth].row as usize)));
        for (old_column, &place) in (0..block.far.len()).zip(&mut places) {
            let row = &mut tallies[place as usize * row_len..][..row_len];
            // The new tallies may have more words.
            for (tally, strip) in row.chunks_exact_mut(words).zip(&strips) {
                let old_tally = &strip[old_column * block.words..][..block.words];
                tally[..block.words].copy_from_slice(old_tally);
            }
        }
    }
    tallies
}
