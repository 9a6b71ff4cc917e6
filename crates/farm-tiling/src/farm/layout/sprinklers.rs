//! A layout as a list of sprinklers.

use alloc::vec::Vec;

use super::layout::Layout;
use super::lettering::Lettering;
use crate::Tromino;
use crate::farm::field::{FieldCell, SIDE, Side};

/// Three cells that are watered together. [`Layout::sprinklers`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sprinkler {
    /// The cells.
    #[cfg_attr(feature = "serde", serde(rename = "cells"))]
    pub tromino: Tromino,
    /// The letter that stands for it in the text.
    pub letter: char,
}

impl Layout {
    /// Every sprinkler, in the order of their first cells.
    ///
    /// ```
    /// let layout = farm_tiling::Farm::new(1, 3, [])?.layout();
    /// let first = layout.sprinklers().next().unwrap();
    /// assert_eq!(first.letter, 'a');
    /// assert_eq!(first.tromino.to_string(), "(0, 0) (0, 1) (0, 2)");
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn sprinklers(&self) -> impl Iterator<Item = Sprinkler> {
        let mut lettering = Lettering::new(self);
        let cols = self.farm.cols as usize;
        (0..self.farm.rows as usize).flat_map(move |row| {
            let mut by_first_row = [const { Vec::new() }; SIDE as usize];
            lettering.next_band(|col, glyph| {
                for tromino in self.trominoes(row * cols + col) {
                    let mut cells = tromino.cells().into_iter();
                    let inside = cells.find(|cell| (cell.col / SIDE) as usize == col);
                    let inside = FieldCell::of(inside.expect("it has a cell in its field"));
                    let starting = &mut by_first_row[(tromino.first().row % SIDE) as usize];
                    starting.push(Sprinkler { tromino, letter: glyph.at(inside).into() });
                }
            });
            // Only crossings can be out of place, and not by far.
            by_first_row.iter_mut().for_each(|sprinklers| sprinklers.sort());
            by_first_row.into_iter().flatten()
        })
    }

    /// The sprinklers inside `field`, and those that leave it to the east and south.
    fn trominoes(&self, field: usize) -> impl Iterator<Item = Tromino> {
        let origin = self.farm.origin(field);
        let fences = self.fences[field];
        let inside = (self.cover(field).iter())
            .map(move |&(first, shape)| Tromino::on_grid(first.on_farm(origin), shape));
        let leaving = [Side::East, Side::South].into_iter();
        inside.chain(leaving.filter_map(move |side| fences[side].tromino(side, origin)))
    }
}
