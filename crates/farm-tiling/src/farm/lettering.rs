//! Letters a layout, one band of fields at a time.
//!
//! Letters pass between fields only on crossings. So the look of a field, its *glyph*, follows
//! from its scarecrow, its crossings and the letters that come in on them. The same combinations
//! recur all over a farm, and each is lettered once.
//!
//! ```text
//!       ↓            A crossing from the north starts in the band above, which lettered it.
//!   ↔ field ↔        One to the west or east has earlier neighbours in both of its fields, so
//!       ↓            these are lettered first. The one to the south is the field's own.
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::Layout;
use super::field::{CellSet, FieldCell, Side};
use super::text::Glyph;
use crate::hash::HashMap;
use crate::letter::Letter;
use crate::{Cell, Tromino};

/// The letters of a field's crossings to the north, west and east, where they are known.
type Incoming = [Option<Letter>; 3];

pub(super) struct Lettering<'a> {
    layout: &'a Layout,
    /// The first field of the next band.
    start: usize,
    /// For each column of the next band.
    incoming: Vec<Incoming>,
    glyphs: Vec<Glyph>,
    /// Where in `glyphs` each combination is. A single `u64` would hash badly: its top bytes do
    /// not reach the bits that pick a bucket.
    places: HashMap<(u32, u32), u32>,
}

impl<'a> Lettering<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let incoming = vec![[None; 3]; layout.farm.cols as usize];
        Self { layout, start: 0, incoming, glyphs: Vec::new(), places: HashMap::default() }
    }

    /// Hands `take` the column and glyph of each field in the next row of fields.
    #[inline]
    pub(super) fn next_band(&mut self, mut take: impl FnMut(usize, &Glyph)) {
        self.letter_sideways_crossings();
        let Self { layout, start, incoming, glyphs, places } = self;
        let fields = layout.fences[*start..].iter().zip(&layout.farm.scarecrows[*start..]);
        // On a regular farm most fields look like the one to their left, which saves the look-up.
        let (mut left, mut place) = (None, 0);
        for (col, (incoming, (&fences, scarecrow))) in incoming.iter_mut().zip(fields).enumerate() {
            let [north, west, east] = incoming.map(|letter| letter.map_or(0, Letter::ascii));
            let crossings = u32::from_le_bytes(fences.0.map(|crossing| crossing.0));
            let key = (crossings, u32::from_le_bytes([scarecrow.0, north, west, east]));
            if left.replace(key) != Some(key) {
                place = places.get(&key).copied().unwrap_or_else(|| {
                    let canvas = Canvas::paint(layout, *start + col, *incoming, FieldCell::NOWHERE);
                    glyphs.push(canvas.glyph);
                    *places.entry(key).or_insert(glyphs.len() as u32 - 1)
                });
            }
            let glyph = &glyphs[place as usize];
            *incoming = [glyph.south, None, None];
            take(col, glyph);
        }
        *start += incoming.len();
    }

    fn letter_sideways_crossings(&mut self) {
        let band = &self.layout.fences[self.start..][..self.incoming.len()];
        let mut in_order = Vec::new();
        for (col, fences) in band.iter().enumerate().filter(|(_, f)| f[Side::East].exists()) {
            let tromino = fences[Side::East].tromino(Side::East, Cell::new(0, 0));
            in_order.extend(tromino.map(Tromino::first).map(|first| (first.row, col, first.col)));
        }
        in_order.sort_unstable();
        for (row, col, first_col) in in_order {
            let paint =
                |col, end| Canvas::paint(self.layout, self.start + col, self.incoming[col], end);
            let left = paint(col, FieldCell::new(row, first_col));
            let right = paint(col + 1, FieldCell::new(row, 0));
            let crossing = band[col][Side::East];
            let taken = left.touching(crossing.stub(Side::East));
            let taken = taken.chain(right.touching(crossing.stub(Side::West)));
            let letter = Some(Letter::earliest_not_in(taken));
            self.incoming[col][Side::East as usize] = letter;
            self.incoming[col + 1][Side::West as usize] = letter;
        }
    }
}

/// A field that is being lettered.
struct Canvas {
    glyph: Glyph,
    /// For each letter, the cells that have it.
    lettered: [CellSet; Letter::NEEDED],
}

impl Canvas {
    /// Letters those sprinklers of `field` that start before `end`.
    ///
    /// Incoming letters go down first, even those that are due later. That changes nothing: a
    /// later neighbour never has the letter that a sprinkler would take.
    fn paint(layout: &Layout, field: usize, incoming: Incoming, end: FieldCell) -> Self {
        let fences = layout.fences[field];
        let glyph = Glyph::unwatered(layout.farm.scarecrows[field]).drilled(fences);
        let mut canvas = Self { glyph, lettered: [CellSet::EMPTY; Letter::NEEDED] };
        for (side, letter) in Side::ALL.into_iter().zip(incoming) {
            if let Some(letter) = letter {
                canvas.put(fences[side].stub(side), letter);
            }
        }
        // The crossing to the south takes its turn among the sprinklers inside.
        let south = fences[Side::South].stub(Side::South);
        let (mut starts, mut starting_on) = (CellSet::EMPTY, [south; 32]);
        starts.0 = south.first().map_or(0, |first| 1 << first.index());
        for (first, shape) in layout.cover(field).pieces() {
            starting_on[first.index()] = CellSet::tromino(first, shape);
            starts.0 |= 1 << first.index();
        }
        for first in starts.spots().take_while(|&first| first < end) {
            let cells = starting_on[first.index()];
            let letter = Letter::earliest_not_in(canvas.touching(cells));
            canvas.put(cells, letter);
            if cells == south {
                canvas.glyph.south = Some(letter);
            }
        }
        canvas
    }

    fn put(&mut self, cells: CellSet, letter: Letter) {
        self.lettered[letter.index()] = self.lettered[letter.index()] | cells;
        cells.spots().for_each(|spot| self.glyph.set(spot, letter.ascii()));
    }

    /// The letters next to `cells`.
    fn touching(&self, cells: CellSet) -> impl Iterator<Item = Letter> {
        let around = cells.grown();
        (0..Letter::NEEDED).filter(move |&i| self.lettered[i].overlaps(around)).map(Letter::nth)
    }
}
