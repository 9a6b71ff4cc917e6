//! Reshuffles, and solvable deals onto shapes with walls.

use linkpop_engine::{
    Action, Board, Dealer, Game, Heading, Mode, ReshuffleError, SetupError, Size, Tile,
};
use proptest::prelude::*;
use rand::RngExt;

use crate::boards::{board, config, dealer, model, positions, rng};
use crate::hints::hints_clear;

/// The board with its blocks in pairs of up to `symbols` symbols; an odd one out is dropped.
fn paired(start: &Board, symbols: usize) -> Board {
    let mut left = start.blocks_left() / 2 * 2;
    let word = |word: &str| match word.parse() {
        Ok(Tile::Block(_)) if left == 0 => "..".into(),
        Ok(Tile::Block(block)) => {
            left -= 1;
            format!("{}{}", char::from(b'A' + (left / 2 % symbols) as u8), block.heading)
        }
        _ => word.into(),
    };
    let text = format!("{start:#}").replace('\n', " \n ");
    board(&Vec::<String>::from_iter(text.split(' ').map(word)).join(" "))
}

/// A board with about `percent` of its cells walls, and pairs on the others.
fn walled(size: Size, percent: u32, rng: &mut impl RngExt) -> Board {
    let word = |is_wall| if is_wall { "##" } else { "AS" };
    paired(&Board::from_tiles(size, |_| word(rng.random_ratio(percent, 100)).parse().unwrap()), 26)
}

fn assert_reshuffles_exactly_if_possible(start: Board) -> bool {
    let mut game = Game::new(start.clone());
    let is_possible = model(&paired(&start, 1)).can_be_cleared();
    match game.reshuffle(&mut rng()) {
        Ok(_) => assert!(is_possible && hints_clear(game), "{start:?}"),
        Err(error) => {
            let expected =
                if is_possible { ReshuffleError::Cleared } else { ReshuffleError::Impossible };
            assert_eq!((error, game), (expected, Game::new(start)));
        }
    }
    is_possible
}

#[test]
fn among_many_walls_both_answers_are_right() {
    let mut rng = rng();
    let shapes = Mode::ALL.repeat(40).into_iter();
    let shapes = shapes.map(|mode| walled(Size::new(4, 5).unwrap(), 50, &mut rng).with_mode(mode));
    let possible = shapes.map(assert_reshuffles_exactly_if_possible).filter(|&is| is).count();
    assert!((40..320).contains(&possible), "{possible} of 360");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_position_is_reshuffled_if_it_can_be(start in positions(1..=4)) {
        prop_assume!(start.blocks_left() <= 12);
        assert_reshuffles_exactly_if_possible(paired(&start, 6));
    }

    #[test]
    fn only_the_symbols_change_places(start in positions(2..=6)) {
        let start = paired(&start, 9);
        let mut game = Game::new(start.clone());
        if game.reshuffle(&mut rng()).is_ok() {
            prop_assert_eq!(paired(game.board(), 1), paired(&start, 1));
            prop_assert_eq!(game.history(), [Action::Reshuffle]);
            let change = game.undo().unwrap();
            prop_assert_eq!((change.action.link(), change.restored), (None, vec![]));
            prop_assert_eq!(game.board(), &start);
        }
    }
}

#[test]
fn an_odd_count_cannot_be_arranged() {
    let mut game = Game::new(board("AS AS AS BS"));
    assert_eq!(game.reshuffle(&mut rng()), Err(ReshuffleError::Impossible));
}

#[test]
fn large_shapes_with_walls_are_dealt_solvable() {
    let mut rng = rng();
    for mode in [Mode::Still, Mode::Down, Mode::InwardHorizontal] {
        let shape = walled(Size::new(16, 16).unwrap(), 10, &mut rng);
        let dealer = Dealer::onto(&shape, 62, &[Heading::Stay]).unwrap().with_mode(mode);
        let game = Game::deal(&dealer, &mut rng).unwrap();
        assert_eq!(paired(game.board(), 1), paired(&shape.with_mode(mode), 1));
        assert!(hints_clear(game));
    }
}

/// Among so many walls, deals are often built around an order that the solver has to find again.
#[test]
fn hints_clear_a_solvable_deal_among_walls_without_its_pops() {
    let mut rng = rng();
    for (mode, symbols) in Mode::ALL.into_iter().flat_map(|mode| [(mode, 30), (mode, 62)]) {
        let deal = |_| {
            let shape = walled(Size::new(10, 16).unwrap(), 20, &mut rng);
            let dealer = Dealer::onto(&shape, symbols, &[Heading::Stay]).unwrap();
            dealer.with_mode(mode).solvable(&mut rng).ok()
        };
        let (start, _) = (0..10).find_map(deal).unwrap();
        assert!(hints_clear(Game::new(start.clone())), "{start:?}");
    }
}

#[test]
fn a_sealed_room_with_an_odd_count_is_proved_unsolvable_on_any_size() {
    let full = dealer(30, 30, 1, &[Heading::Stay]).random(&mut rng());
    let shape =
        Board::from_tiles(full.size(), |cell| match (cell.row - 9).abs() + (cell.col - 9).abs() {
            3 => Tile::Wall,
            _ => full.tile(cell),
        });
    for headings in [&[Heading::Down][..], &Heading::ALL] {
        let dealer = Dealer::onto(&shape, 26, headings).unwrap();
        assert_eq!(dealer.solvable(&mut rng()), Err(SetupError::Unsolvable));
    }
    let odd = Dealer::onto(&board("AS ## .."), 1, &Heading::ALL).unwrap();
    assert_eq!(odd.even(&mut rng()), Err(SetupError::OddBlocks(1)));
}
