//! The engine agrees with the naive model on the legal pairs, the choice, the moves and the verdict.
#![no_main]

use linkpop_engine::{Block, Board, Budget, Heading, Link, Mode, Size, Symbol, Tile, Verdict};
use naive_models::linkpop as naive;

/// The model is slow on large boards, so each input plays only its opening.
const POPS: usize = 12;
const MAX_BLOCKS_TO_SOLVE: usize = 12;

fn ends(link: Link) -> (naive::Cell, naive::Cell) {
    (link.from().into(), link.to().into())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[rows, cols, first_symbol, mode, ref cells @ ..] = bytes else { return };
    let Ok(size) = Size::new(usize::from(rows % 32), usize::from(cols % 32)) else { return };
    let mut stream = cells.iter().map(|&byte| usize::from(byte)).cycle();
    let mut board = Board::from_tiles(size, |_| {
        let byte = stream.next().unwrap_or_default();
        let symbol = Symbol::new((usize::from(first_symbol) + byte / 7) % Symbol::COUNT).unwrap();
        match Heading::ALL.get(byte % 7) {
            Some(&heading) => Tile::Block(Block { symbol, heading }),
            None if byte % 7 == 5 => Tile::Empty,
            None => Tile::Wall,
        }
    });
    if let Some(&mode) = Mode::ALL.get(usize::from(mode % 16)) {
        board = board.with_mode(mode);
    }
    let mut model = naive::Board::new(&format!("{board:#}"));

    if board.blocks_left() <= MAX_BLOCKS_TO_SOLVE && size.area() <= 36 {
        let verdict = board.solve(Budget(u64::MAX));
        let end = board.replay(verdict.pops().iter().map(|link| link.ends())).unwrap();
        assert_eq!(end.is_cleared(), verdict != Verdict::Impossible);
        assert_eq!(end.is_cleared(), model.can_be_cleared());
    }
    for choice in stream.take(POPS) {
        let links: Vec<Link> = board.links().collect();
        assert!(links.iter().map(|&link| (ends(link), link.segments())).eq(model.links()));
        assert_eq!(board.best_link().map(ends), model.best_pair());
        let Some(&link) = links.get(choice * links.len() / 256) else { return };

        let rounds = board.clone().pop_with_moves(link).unwrap();
        let cells_of = |round: Vec<linkpop_engine::Move>| -> Vec<_> {
            round.iter().map(|step| (step.from.into(), step.to.into())).collect()
        };
        assert!(rounds.into_iter().map(cells_of).eq(model.pop(ends(link))));
        board.pop(link).unwrap();
        assert_eq!(format!("{board:#}"), model.to_string());
    }
});
