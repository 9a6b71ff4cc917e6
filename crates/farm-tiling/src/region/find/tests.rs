//! Puts whole parts straight to the learning search, so that no simple reason or walk settles them.

use alloc::string::String;
use alloc::vec::Vec;

use naive_models::region::{self as model, Kinds};
use naive_models::region_families::{planted, scattered};

use super::cut_vertices;
use super::window::Window;
use crate::noise::Noise;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Spot};
use crate::region::budget::Budget;
use crate::region::{Region, Tiling};
use crate::{Cell, Pieces};

/// Whether the search finds a tiling, which is then checked.
fn search(drawing: &str, pieces: Pieces) -> bool {
    let cell = |(row, col)| Cell::new(row as u32, col as u32);
    let region = Region::from_cells(model::cells(drawing).into_iter().map(cell)).unwrap();
    let board = Board::new(&region, pieces);
    let mut marks = board.array();
    let mut laid = board.array();
    let cover = |part: &[Spot]| {
        let misfits = cut_vertices::misfits(&board, part, &mut marks)?;
        let mut whole =
            Window::new(&board, part.to_vec(), &misfits, Default::default(), &mut marks)?;
        let cover = whole.search(&board, &mut Budget::new(200_000_000))?;
        for (spot, way) in cover.unwrap_or_else(|| panic!("out of steps on\n{drawing}")) {
            board.lay(&mut laid, spot, way);
        }
        Ok::<(), Spot>(())
    };
    let is_covered = Parts::of(&board).iter().try_for_each(cover).is_ok();
    if is_covered {
        Tiling::new(&region, board.trominoes(&laid, 0..laid.len())).unwrap();
    }
    is_covered
}

fn assert_agree(drawings: impl Iterator<Item = String>, pieces: Pieces) {
    let kinds = Kinds { straight: pieces != Pieces::L, bent: pieces != Pieces::I };
    let answers = Vec::from_iter(drawings.map(|drawing| {
        let cells = model::cells(&drawing);
        let has_tiling = model::can_cover(&cells, &model::pieces(&cells, kinds));
        assert_eq!(search(&drawing, pieces), has_tiling, "{pieces:?}\n{drawing}");
        has_tiling
    }));
    assert!(answers.contains(&true) && answers.contains(&false));
}

/// Up to 8 × 6, less some random cells.
fn holed(noise: &mut Noise) -> String {
    let cols = 3 + noise.below(4);
    let mut cells = alloc::vec!['.'; cols * (3 + noise.below(6))];
    for _ in 0..cells.len() % 3 + 3 * noise.below(3) {
        let hole = noise.below(cells.len());
        cells[hole] = '#';
    }
    cells.chunks(cols).flat_map(|row| row.iter().chain(&['\n'])).collect()
}

#[test]
fn small_regions_are_settled_as_the_model_says() {
    let mut noise = Noise::default();
    for pieces in [Pieces::All, Pieces::L, Pieces::I] {
        assert_agree((0..700).map(|_| holed(&mut noise)), pieces);
    }
}

#[test]
fn longer_searches_end_as_the_model_says() {
    assert_agree((0..100).map(|seed| scattered(9, Kinds::I, 1, seed)), Pieces::I);
}

/// These have few tilings, so one wrong clause would refute them.
#[test]
fn planted_tilings_are_not_lost() {
    for seed in 0..100 {
        assert!(search(&planted(21, 21, Kinds::I, 8, seed), Pieces::I), "seed {seed}");
    }
}
