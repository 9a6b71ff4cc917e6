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

use rustc_hash::FxHashMap;

use super::Layout;
use super::field::{Cells, Side, Spot};
use super::text::Glyph;
use crate::Cell;
use crate::letter::Letter;

/// The letters of a field's crossings to the north, west and east, where they are known.
type Incoming = [Option<Letter>; 3];

pub(super) struct Lettering<'a> {
    layout: &'a Layout,
    /// The first field of the next band.
    start: usize,
    /// For each column, in the next band.
    incoming: Vec<Incoming>,
    glyphs: Vec<Glyph>,
    places: FxHashMap<(u32, u32), u32>,
    /// For each column, the place in `glyphs` of the latest band's field.
    band: Vec<u32>,
}

impl<'a> Lettering<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let cols = layout.farm.cols as usize;
        let (incoming, band) = (vec![[None; 3]; cols], vec![0; cols]);
        Self { layout, start: 0, incoming, glyphs: Vec::new(), places: <_>::default(), band }
    }

    /// The glyphs of the next row of fields.
    pub(super) fn next_band(&mut self) -> impl Iterator<Item = &Glyph> {
        self.letter_sideways_crossings();
        for col in 0..self.band.len() {
            let place = match self.places.get(&self.key(col)) {
                Some(&place) => place,
                None => self.add_glyph(col),
            };
            self.band[col] = place;
            self.incoming[col] = [self.glyphs[place as usize].south, None, None];
        }
        self.start += self.band.len();
        self.band.iter().map(|&place| &self.glyphs[place as usize])
    }

    /// All that the glyph in `col` depends on, as two words to hash. In a single `u64` the top
    /// bytes would not reach the bits that pick a bucket.
    #[inline]
    fn key(&self, col: usize) -> (u32, u32) {
        let field = self.start + col;
        let crossings = self.layout.fences[field].0.map(|crossing| crossing.0);
        let [north, west, east] = self.incoming[col].map(|letter| letter.map_or(0, Letter::ascii));
        let scarecrow = self.layout.farm.scarecrows[field].0;
        (u32::from_le_bytes(crossings), u32::from_le_bytes([scarecrow, north, west, east]))
    }

    #[cold]
    fn add_glyph(&mut self, col: usize) -> u32 {
        let (field, place) = (self.start + col, self.glyphs.len() as u32);
        self.glyphs.push(self.paint(col, Spot::NOWHERE).glyph);
        self.glyphs[place as usize].drill(self.layout.fences[field]);
        self.places.insert(self.key(col), place);
        place
    }

    fn letter_sideways_crossings(&mut self) {
        let band = &self.layout.fences[self.start..][..self.band.len()];
        let crossings = band.iter().map(|fences| fences[Side::East]).enumerate();
        let mut in_order: Vec<_> = crossings
            .filter(|(_, crossing)| crossing.exists())
            .filter_map(|(col, crossing)| {
                let first = crossing.tromino(Side::East, Cell::new(0, 0))?.first();
                Some((first.row, col, first.col))
            })
            .collect();
        in_order.sort_unstable();
        for (row, col, first_col) in in_order {
            let crossing = band[col][Side::East];
            let left = self.paint(col, Spot::new(row, first_col));
            let right = self.paint(col + 1, Spot::new(row, 0));
            let taken = left.touching(crossing.stub(Side::East));
            let taken = taken.chain(right.touching(crossing.stub(Side::West)));
            let letter = Some(Letter::earliest_not_in(taken));
            self.incoming[col][Side::East as usize] = letter;
            self.incoming[col + 1][Side::West as usize] = letter;
        }
    }

    /// Letters those sprinklers of the field in `col` that start before `end`.
    ///
    /// Incoming letters go down first, even those that are due later. That changes nothing: a
    /// later neighbour never has the letter that a sprinkler would take.
    fn paint(&self, col: usize, end: Spot) -> Canvas {
        let field = self.start + col;
        let fences = self.layout.fences[field];
        let mut canvas = Canvas::new(self.layout.farm.scarecrows[field]);
        for (side, letter) in Side::ALL.into_iter().zip(self.incoming[col]) {
            if let Some(letter) = letter {
                canvas.put(fences[side].stub(side), letter);
            }
        }
        let south = fences[Side::South].stub(Side::South);
        let mut starting_on = [Cells::EMPTY; 32];
        let mut starts = Cells::EMPTY;
        let inside = self.layout.cover(field).pieces();
        let inside = inside.map(|(first, shape)| (first, Cells::tromino(first, shape)));
        for (first, cells) in inside.chain(south.first().map(|first| (first, south))) {
            starting_on[first.index()] = cells;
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
}

/// A field that is being lettered.
struct Canvas {
    glyph: Glyph,
    /// For each letter, the cells that have it.
    lettered: [Cells; Letter::NEEDED],
}

impl Canvas {
    fn new(scarecrow: Spot) -> Self {
        Self { glyph: Glyph::unwatered(scarecrow), lettered: [Cells::EMPTY; Letter::NEEDED] }
    }

    fn put(&mut self, cells: Cells, letter: Letter) {
        self.lettered[letter.index()] = self.lettered[letter.index()] | cells;
        cells.spots().for_each(|spot| self.glyph.set(spot, letter.ascii()));
    }

    /// The letters next to `cells`.
    fn touching(&self, cells: Cells) -> impl Iterator<Item = Letter> {
        let around = cells.grown();
        (0..Letter::NEEDED).filter(move |&i| self.lettered[i].overlaps(around)).map(Letter::nth)
    }
}
