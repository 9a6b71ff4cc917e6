//! Rearranges sheets for a stretch that touches other bits. In the main, that is to transpose them.
//!
//! All the old far bits become near. Of the old near bits, some stay so and the others become far.
//! So an old row lies within one new column, as a *strip*:
//!
//! ```text
//! old row       [ leaving | staying ]             with each of its sheet's [ far ]
//! new column    [ leaving ]           with each   [ staying | far ]
//! ```
//!
//! Columns whose strips come from the same places have the same rows, and share a sheet. So a sheet
//! holds no frontier that cannot occur, and the invariants of the pieces, such as colourings, sort
//! the frontiers into sheets without being known here.

use alloc::vec;
use alloc::vec::Vec;

use super::sheet::{Sheet, WORDS_PER_STEP};
use crate::region::sweep::meter::{Limit, Meter, Threads};

/// The most columns of a sheet: enough to outweigh the links, and few enough to stay in the cache.
const MOST_COLUMNS: usize = 64;
/// Sheets of long values are narrower, down to this.
const FEWEST_COLUMNS: usize = 8;
/// The length of row that they aim for.
const ROW_WORDS: usize = 128;
/// What sorting costs for each strip or new row.
const STEPS_TO_SORT: usize = 4;
/// A strip, its share of the list of columns and of the list of jobs, and the room to sort them.
const BYTES_PER_STRIP: usize = size_of::<Strip>() + 48;

/// All that decides which rows of its new column a strip fills.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    sheet: u32,
    staying: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strip {
    leaving: u64,
    source: Source,
    row: u32,
}

/// The frontiers of `old` in sheets whose rows have the bits of `near`.
/// Those must include all the far bits of `old`.
pub(super) fn regroup<Word: Copy + Default + Send + Sync>(
    old: &[Sheet<Word>],
    near: u64,
    threads: Threads,
    meter: &Meter,
) -> Result<Vec<Sheet<Word>>, Limit> {
    let count: usize = old.iter().map(|sheet| sheet.near.len()).sum();
    meter.hold(count.saturating_mul(BYTES_PER_STRIP))?;
    meter.spend(count * STEPS_TO_SORT)?;
    let mut strips = Vec::with_capacity(count);
    for (index, sheet) in (0..).zip(old) {
        for (row, &bits) in (0..).zip(&sheet.near) {
            let source = Source { sheet: index, staying: bits & near };
            strips.push(Strip { leaving: bits & !near, source, row });
        }
    }
    strips.sort_unstable();

    let mut columns: Vec<_> = strips.chunk_by(|a, b| a.leaving == b.leaving).collect();
    columns.sort_by(|a, b| sources(a).cmp(sources(b)));
    let words = old.iter().map(|sheet| sheet.words).max().unwrap_or(1);
    let width = (ROW_WORDS / words).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let alike = columns.chunk_by(|a, b| sources(a).eq(sources(b)));
    let jobs = alike.flat_map(|columns| columns.chunks(width)).collect();
    threads.map(jobs, |columns| assemble(old, columns, words, meter))
}

fn sources(column: &[Strip]) -> impl Iterator<Item = Source> {
    column.iter().map(|strip| strip.source)
}

/// The sheet with these `columns`, which have the same sources.
fn assemble<Word: Copy + Default>(
    old: &[Sheet<Word>],
    columns: &[&[Strip]],
    words: usize,
    meter: &Meter,
) -> Result<Sheet<Word>, Limit> {
    let rows = sources(columns[0]).map(|source| old[source.sheet as usize].far.len()).sum();
    // These are never released, so that the total does not depend on how many threads are at work.
    let sorting_bytes = rows * (size_of::<(u64, u32)>() + size_of::<u32>());
    meter
        .hold(Sheet::<Word>::bytes_for(rows, columns.len(), words).saturating_add(sorting_bytes))?;
    let row_len = columns.len() * words;
    meter.spend(rows * STEPS_TO_SORT + 2 * rows * row_len / WORDS_PER_STEP)?;

    let (near, places) = sort_rows(old, columns[0], rows);
    let mut places = places.into_iter();
    let mut values = vec![Word::default(); rows * row_len];
    let mut strips = Vec::with_capacity(columns.len());
    for (nth, source) in sources(columns[0]).enumerate() {
        let sheet = &old[source.sheet as usize];
        strips.clear();
        strips.extend(columns.iter().map(|column| sheet.row(column[nth].row as usize)));
        for (old_column, place) in (0..sheet.far.len()).zip(&mut places) {
            let row = &mut values[place as usize * row_len..][..row_len];
            // With a constant length, a copy is not a call.
            match sheet.words {
                1 => copy_across(row, words, &strips, old_column, 1),
                2 => copy_across(row, words, &strips, old_column, 2),
                long => copy_across(row, words, &strips, old_column, long),
            }
        }
    }
    let far = columns.iter().map(|column| column[0].leaving).collect();
    Ok(Sheet { rank: old[0].rank, near, far, values, words })
}

/// The near bits of the rows of `column` in rising order, and where each lands, strip after strip.
fn sort_rows<Word>(old: &[Sheet<Word>], column: &[Strip], rows: usize) -> (Vec<u64>, Vec<u32>) {
    let unsorted = sources(column).flat_map(|source| {
        let far = &old[source.sheet as usize].far;
        far.iter().map(move |far| source.staying | far)
    });
    let mut sorted = Vec::with_capacity(rows);
    sorted.extend(unsorted.zip(0_u32..));
    sorted.sort_unstable_by_key(|&(near, _)| near);
    let mut places = vec![0; rows];
    (0..).zip(&sorted).for_each(|(place, &(_, nth))| places[nth as usize] = place);
    (sorted.iter().map(|&(near, _)| near).collect(), places)
}

/// Fills `row` with the `nth` value of each of `strips`. The new values may have more words.
#[inline(always)]
fn copy_across<Word: Copy>(
    row: &mut [Word],
    words: usize,
    strips: &[&[Word]],
    nth: usize,
    old_words: usize,
) {
    for (value, strip) in row.chunks_exact_mut(words).zip(strips) {
        value[..old_words].copy_from_slice(&strip[nth * old_words..][..old_words]);
    }
}
