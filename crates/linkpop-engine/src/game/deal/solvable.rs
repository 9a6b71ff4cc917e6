//! Deals that can be cleared: by rejection sampling, and else by construction.
//!
//! Movement does not depend on symbols. So a shape has a solvable deal exactly if its *blank* board,
//! on which all blocks match, can be cleared: give each pair that went together a symbol.

use alloc::vec::Vec;

use rand::Rng;
use rand::seq::SliceRandom;

use super::order::{random_order, squeaky_wheel_order};
use super::{BLANK, Dealer};
use crate::game::ids::Ids;
use crate::game::solver::Work;
use crate::game::solver::parity::has_odd_component;
use crate::{Block, Board, Budget, Link, Search, SetupError, Symbol, Verdict};

/// The work of one search. A hint repeats that search and has more, so it clears what this clears.
const ONE_TRY: Budget = Budget(Budget::CLICK.0 / 8);
/// How many even deals are tried before a board is built instead, and the work for all of them.
const EVEN_DEALS: usize = 8;
const EVEN_DEALS_BUDGET: Budget = Budget(3 * ONE_TRY.0);
/// How many random orders are tried on a blank board, and the work for all of them.
const RANDOM_ORDERS: usize = 8;
const RANDOM_ORDERS_BUDGET: Budget = ONE_TRY;
/// How often a built board that the solver cannot clear is given its symbols anew.
const RELABELLINGS: usize = 3;

pub(super) fn deal<R: Rng + ?Sized>(
    dealer: &Dealer,
    rng: &mut R,
) -> Result<(Board, Vec<Link>), SetupError> {
    let mut spent = Work::default();
    for _ in 0..EVEN_DEALS {
        let board = dealer.even(rng)?;
        if let Verdict::Cleared(pops) = try_to_clear(&board, &mut spent) {
            return Ok((board, pops));
        }
        if spent >= EVEN_DEALS_BUDGET.into() {
            break;
        }
    }
    let (blank, pops) = cleared_blank(dealer, &mut spent, rng)?;
    let mut symbols = dealer.pairs()?;
    let mut label = || {
        symbols.shuffle(rng);
        labelled(&blank, &pops, &symbols)
    };
    // A board that is stored without its pops has good hints only if the solver can clear it.
    let mut board = label();
    for _ in 0..RELABELLINGS {
        if spent >= Budget::CLICK.into()
            || matches!(try_to_clear(&board, &mut spent), Verdict::Cleared(_))
        {
            break;
        }
        board = label();
    }
    Ok((board, pops))
}

/// The start of a hint's search, as far as what is left of [`Budget::CLICK`] allows.
fn try_to_clear(board: &Board, spent: &mut Work) -> Verdict {
    let left = Work::from(Budget::CLICK).saturating_sub(*spent);
    let mut search = Search::new(board, Budget::default());
    let verdict = search.resume_for(left.min(ONE_TRY.into()));
    *spent += search.spent();
    verdict.unwrap_or(Verdict::Unknown)
}

/// A blank board, and pops that clear it. Without walls any order does, for the top blocks of
/// two columns link over the margin.
fn cleared_blank<R: Rng + ?Sized>(
    dealer: &Dealer,
    spent: &mut Work,
    rng: &mut R,
) -> Result<(Board, Vec<Link>), SetupError> {
    if has_odd_component(&dealer.shape, &dealer.headings, spent) {
        return Err(SetupError::Unsolvable);
    }
    loop {
        let blank = dealer.fill(|_| BLANK.symbol, rng);
        let limit = *spent + RANDOM_ORDERS_BUDGET.into();
        for _ in 0..RANDOM_ORDERS {
            if let Some(pops) = random_order(&blank, spent, rng) {
                return Ok((blank, pops));
            }
            if *spent >= limit {
                break;
            }
        }
        if let Some(pops) = squeaky_wheel_order(&blank, spent, Budget::CLICK.into(), rng) {
            return Ok((blank, pops));
        }
        match try_to_clear(&blank, spent) {
            Verdict::Cleared(pops) => return Ok((blank, pops)),
            // With a choice of headings, another blank board may do better.
            Verdict::Impossible if dealer.headings.len() <= 1 => {
                return Err(SetupError::Unsolvable);
            }
            _ if *spent + RANDOM_ORDERS_BUDGET.into() >= Budget::CLICK.into() => {
                return Err(SetupError::Undecided);
            }
            _ => {}
        }
    }
}

/// `blank` with the blocks of each pop given the next of `symbols`.
fn labelled(blank: &Board, pops: &[Link], symbols: &[Symbol]) -> Board {
    let ids = Ids::new(blank);
    let mut labels = alloc::vec![BLANK.symbol; blank.blocks_left()];
    for (pair, &symbol) in ids.pairs_of(blank, pops).zip(symbols) {
        pair.into_iter().for_each(|id| labels[id.index()] = symbol);
    }
    blank.map_blocks(|cell, block| Block { symbol: labels[ids.of(cell).index()], ..block })
}
