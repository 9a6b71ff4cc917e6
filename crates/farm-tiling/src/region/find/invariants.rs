//! The simple reasons why a region has no tiling: area, fit and colouring. Each takes one pass over it.

use crate::Pieces;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Spot};
use crate::region::{Pattern, Reason};

pub(crate) fn check(board: &Board, parts: &Parts) -> Result<(), Reason> {
    if let Some(part) = parts.iter().find(|part| !part.len().is_multiple_of(3)) {
        return Err(Reason::Area { cell: board.cell(part[0]), area: part.len() });
    }
    if let Some(spot) = board.spots().find(|&spot| board.ways(spot).next().is_none()) {
        return Err(Reason::NothingFits { cell: board.cell(spot) });
    }
    let patterns: &[Pattern] = match board.pieces {
        Pieces::All => &[],
        Pieces::L => &[Pattern::Lattice],
        Pieces::I => &[Pattern::Falling, Pattern::Rising],
    };
    for &pattern in patterns {
        parts.iter().try_for_each(|part| check_colouring(board, part, pattern))?;
    }
    Ok(())
}

fn check_colouring(board: &Board, part: &[Spot], pattern: Pattern) -> Result<(), Reason> {
    let counts = board.colour_counts(part, pattern);
    let Some(crowded) = counts.iter().position(|count| 3 * count > part.len()) else {
        return Ok(());
    };
    let cells = part.iter().map(|&spot| board.cell(spot));
    let first = cells.filter(|&cell| pattern.colour(cell) == crowded).min();
    let cell = first.expect("the colour has cells");
    Err(Reason::Colouring { cell, pattern, coloured: counts[crowded], area: part.len() })
}
