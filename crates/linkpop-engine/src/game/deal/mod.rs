//! The dealer: random, even and solvable boards.

mod odds;
mod order;
mod share;
mod solvable;
mod survey;

use alloc::vec::Vec;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

pub use self::odds::{Odds, Verdicts};
pub use self::share::Share;
pub use self::survey::Survey;
use crate::{Block, Board, Heading, Link, Mode, SetupError, Size, Symbol};

/// Makes boards of one shape from given symbols and headings. Needs the feature `rand`.
///
/// ```
/// # use linkpop_engine::{Dealer, Heading, Size};
/// # use rand::SeedableRng;
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
/// assert_eq!(dealer.even(&mut rng)?.to_string().matches('A').count(), 4);
/// let (mut board, pops) = dealer.solvable(&mut rng)?;
/// for link in pops {
///     board.pop(link)?;
/// }
/// assert!(board.is_cleared());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dealer {
    /// A board on which all blocks match.
    shape: Board,
    symbols: Vec<Symbol>,
    /// Empty if each cell keeps the heading that it has in `shape`.
    headings: Vec<Heading>,
}

impl Dealer {
    /// Deals full boards from the first `symbols` symbols. `headings` is a set: order and repeats
    /// make no difference.
    ///
    /// # Errors
    ///
    /// Fails if `symbols` is 0 or above [`Symbol::COUNT`], or if there is no heading.
    pub fn new(size: Size, symbols: usize, headings: &[Heading]) -> Result<Self, SetupError> {
        Self::onto(&Board::from_fn(size, |_| Some(BLANK)), symbols, headings)
    }

    /// Deals onto the cells where `shape` has blocks, and keeps its walls and empty cells. Its own
    /// symbols, headings and mode make no difference.
    ///
    /// ```
    /// # use linkpop_engine::{Dealer, Heading, Mode};
    /// # use rand::SeedableRng;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let shape = "XS ## XS\nXS .. XS".parse()?;
    /// let dealer = Dealer::onto(&shape, 1, &[Heading::Stay])?.with_mode(Mode::InwardVertical);
    /// assert_eq!(format!("{:#}", dealer.random(&mut rng)), "AD ## AD\nAU .. AU\ninward-vertical");
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`new`](Self::new) does.
    pub fn onto(shape: &Board, symbols: usize, headings: &[Heading]) -> Result<Self, SetupError> {
        if !(1..=Symbol::COUNT).contains(&symbols) {
            return Err(SetupError::Symbols(symbols));
        }
        if headings.is_empty() {
            return Err(SetupError::NoHeadings);
        }
        Ok(Self {
            shape: blank(shape).with_mode(Mode::Still),
            symbols: (0..symbols).filter_map(Symbol::new).collect(),
            headings: Heading::ALL.into_iter().filter(|h| headings.contains(h)).collect(),
        })
    }

    /// Deals the symbols of `board` onto its cells, which keep their headings, if they come in pairs.
    pub(super) fn redealing(board: &Board) -> Option<Self> {
        let mut symbols: Vec<Symbol> = board.blocks().map(|(_, block)| block.symbol).collect();
        symbols.sort_unstable();
        let pairs = symbols.chunks(2).map(|pair| (pair.get(1) == pair.first()).then_some(pair[0]));
        Some(Self {
            shape: blank(board),
            symbols: pairs.collect::<Option<_>>()?,
            headings: Vec::new(),
        })
    }

    /// Deals boards in this mode, which takes the place of the headings.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { shape: self.shape.with_mode(mode), symbols: self.symbols, headings: Vec::new() }
    }

    /// A board whose blocks are all drawn independently, so a symbol's count may be odd.
    pub fn random<R: Rng + ?Sized>(&self, rng: &mut R) -> Board {
        self.fill(|rng| pick(&self.symbols, rng), rng)
    }

    /// A uniform shuffle of pairs that are spread as equally as possible over the symbols. Where
    /// they do not divide, the earliest symbols get one pair more, so every deal has the same tiles.
    ///
    /// # Errors
    ///
    /// Fails if the number of blocks is odd.
    pub fn even<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Board, SetupError> {
        let mut symbols = self.pairs()?.repeat(2);
        symbols.shuffle(rng);
        Ok(self.fill(|_| symbols.pop().expect("there are two symbols for every two blocks"), rng))
    }

    /// A board with the symbols of an even deal, and pops that clear it. [`Game::deal`](crate::Game::deal)
    /// makes a game of the two.
    ///
    /// It is the first of a few even deals that the solver clears. Where those are rare, as with two
    /// blocks of each symbol, the board is built around a random order of pops instead. The solver may
    /// then miss that order, so store the pops with the board. All this stops at about
    /// [`Budget::CLICK`](crate::Budget::CLICK).
    ///
    /// # Errors
    ///
    /// Fails if the number of blocks is odd. Only a shape with walls can also be
    /// [`Unsolvable`](SetupError::Unsolvable) or [`Undecided`](SetupError::Undecided).
    pub fn solvable<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<(Board, Vec<Link>), SetupError> {
        solvable::deal(self, rng)
    }

    /// One symbol for each pair.
    fn pairs(&self) -> Result<Vec<Symbol>, SetupError> {
        let size = self.shape.size();
        match self.shape.blocks_left() {
            blocks if blocks % 2 == 0 => {
                Ok(self.symbols.iter().copied().cycle().take(blocks / 2).collect())
            }
            blocks if blocks == size.area() => Err(SetupError::OddArea(size)),
            blocks => Err(SetupError::OddBlocks(blocks)),
        }
    }

    fn fill<R: Rng + ?Sized>(
        &self,
        mut symbol: impl FnMut(&mut R) -> Symbol,
        rng: &mut R,
    ) -> Board {
        self.shape.map_blocks(|_, block| Block {
            symbol: symbol(rng),
            heading: if self.headings.is_empty() {
                block.heading
            } else {
                pick(&self.headings, rng)
            },
        })
    }
}

const BLANK: Block = Block { symbol: Symbol::new(0).unwrap(), heading: Heading::Stay };

fn blank(board: &Board) -> Board {
    board.map_blocks(|_, block| Block { symbol: BLANK.symbol, ..block })
}

pub(super) fn pick<T: Copy, R: Rng + ?Sized>(items: &[T], rng: &mut R) -> T {
    items[rng.random_range(0..items.len() as u32) as usize]
}
