pub(crate) mod odds;
pub(crate) mod share;

use alloc::vec;
use alloc::vec::Vec;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::{Block, Board, Budget, Cell, Heading, Link, SetupError, Size, Symbol, Verdict};

/// How many even deals [`Dealer::solvable`] tries, and how hard, before it builds a board instead.
const ATTEMPTS: usize = 8;
const BUDGET_PER_ATTEMPT: Budget = Budget(5000);

/// Makes full boards of one size from given symbols and headings.
///
/// ```
/// # use linkpop_engine::{Dealer, Heading, Size};
/// # use rand::SeedableRng;
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
/// let (mut board, pops) = dealer.solvable(&mut rng)?;
/// for link in pops {
///     board.pop(link)?;
/// }
/// assert!(board.is_cleared());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dealer {
    size: Size,
    symbols: Vec<Symbol>,
    headings: Vec<Heading>,
}

impl Dealer {
    /// Deals the first `symbols` symbols. `headings` is a set: order and repeats make no difference.
    ///
    /// # Errors
    ///
    /// Fails if `symbols` is 0 or above [`Symbol::COUNT`], or if there is no heading.
    pub fn new(size: Size, symbols: usize, headings: &[Heading]) -> Result<Self, SetupError> {
        if !(1..=Symbol::COUNT).contains(&symbols) {
            return Err(SetupError::Symbols(symbols));
        }
        if headings.is_empty() {
            return Err(SetupError::NoHeadings);
        }
        Ok(Self {
            size,
            symbols: (0..symbols).filter_map(Symbol::new).collect(),
            headings: Heading::ALL.into_iter().filter(|h| headings.contains(h)).collect(),
        })
    }

    /// A board whose blocks are all drawn independently, so a symbol's count may be odd.
    pub fn random<R: Rng + ?Sized>(&self, rng: &mut R) -> Board {
        Board::from_fn(self.size, |_| {
            Some(Block { symbol: pick(&self.symbols, rng), heading: pick(&self.headings, rng) })
        })
    }

    /// A uniform shuffle of pairs that are spread as equally as possible over the symbols. Where
    /// they do not divide, the earliest symbols get one pair more, so every deal has the same tiles.
    ///
    /// # Errors
    ///
    /// Fails if the number of cells is odd.
    pub fn even<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Board, SetupError> {
        let mut symbols = self.pairs()?.repeat(2);
        symbols.shuffle(rng);
        Ok(Board::from_fn(self.size, |_| {
            Some(Block { symbol: symbols.pop()?, heading: pick(&self.headings, rng) })
        }))
    }

    /// A board with the symbols of an even deal, and pops that have been replayed to clear it.
    ///
    /// It is the first of a few even deals that the solver clears. Where those are rare, as with two
    /// blocks of each symbol, the board is built around a random order of pops instead.
    ///
    /// # Errors
    ///
    /// Fails if the number of cells is odd.
    pub fn solvable<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<(Board, Vec<Link>), SetupError> {
        let mut attempts = 0..ATTEMPTS;
        loop {
            let (board, pops) = if attempts.next().is_some() {
                let board = self.even(rng)?;
                let Verdict::Cleared(pops) = board.solve(BUDGET_PER_ATTEMPT) else { continue };
                (board, pops)
            } else {
                self.build_around_pops(rng)?
            };
            if board.replay(pops.iter().map(|link| link.ends())).is_ok_and(|end| end.is_cleared()) {
                return Ok((board, pops));
            }
        }
    }

    /// One symbol for each pair.
    pub(crate) fn pairs(&self) -> Result<Vec<Symbol>, SetupError> {
        match self.size.area() {
            area if area % 2 == 1 => Err(SetupError::OddArea(self.size)),
            area => Ok(self.symbols.iter().copied().cycle().take(area / 2).collect()),
        }
    }

    /// Movement does not depend on symbols. So this plays a board on which all blocks match, and then
    /// gives each pair that went together its symbol. Such a board is never stuck: the top blocks of
    /// two columns link over the margin.
    fn build_around_pops<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<(Board, Vec<Link>), SetupError> {
        let mut pairs = self.pairs()?;
        pairs.shuffle(rng);
        let blank = Self { symbols: self.symbols[..1].to_vec(), ..self.clone() }.random(rng);
        let index = |cell: Cell| cell.row as usize * self.size.cols() + cell.col as usize;
        // For each cell, the index of the cell that its block started on.
        let mut origins: Vec<usize> = (0..self.size.area()).collect();
        let mut symbols = vec![None; self.size.area()];
        let (mut board, mut pops) = (blank.clone(), Vec::new());
        for symbol in pairs {
            let cells: Vec<Cell> = board.blocks().map(|(cell, _)| cell).collect();
            let (link, rounds) = loop {
                if let Ok(link) = board.link(pick(&cells, rng), pick(&cells, rng))
                    && let Ok(rounds) = board.pop_with_moves(link)
                {
                    break (link, rounds);
                }
            };
            for end in [link.from(), link.to()] {
                symbols[origins[index(end)]] = Some(symbol);
            }
            rounds.iter().flatten().for_each(|step| origins.swap(index(step.from), index(step.to)));
            pops.push(link);
        }
        let label = |cell| Some(Block { symbol: symbols[index(cell)]?, ..blank.get(cell)? });
        Ok((Board::from_fn(self.size, label), pops))
    }
}

pub(crate) fn pick<T: Copy, R: Rng + ?Sized>(items: &[T], rng: &mut R) -> T {
    items[rng.random_range(0..items.len() as u32) as usize]
}
