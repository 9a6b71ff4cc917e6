//! What an app needs beyond the rules: a game in play, the solver behind its hints, and the dealer.
//!
//! A game is the list of its positions, so undo and redo only move along it.

mod change;
#[cfg(feature = "rand")]
mod deal;
mod error;
mod ids;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod state;
#[cfg(feature = "proptest")]
pub(crate) mod strategies;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

#[cfg(feature = "rand")]
use rand::{Rng, seq::SliceRandom};

pub use self::change::{Action, Change, Shift};
#[cfg(feature = "rand")]
pub use self::deal::{Dealer, Odds, Share, Survey, Verdicts};
pub use self::error::PlanError;
#[cfg(feature = "rand")]
pub use self::error::ReshuffleError;
pub use self::ids::BlockId;
use self::ids::Ids;
#[cfg(feature = "svg")]
pub use self::picture::Picture;
pub use self::solver::{Budget, Search, Verdict};
use self::state::State;
#[cfg(feature = "rand")]
use crate::SetupError;
use crate::{Block, Board, Cell, Link, Move, Refusal, Symbol};

/// A board with its history, the identities of its blocks, and what is known about winning it.
///
/// Needs the feature `game`.
///
/// A step is a pop or a reshuffle. Games are equal if they have the same start and steps, and the
/// same of those undone. With the `serde` feature a game is saved whole, and replayed when it is read.
///
/// ```
/// # use linkpop_engine::{Game, Status};
/// let mut game = Game::new("AR BS BS AS".parse()?);
/// game.pop(game.hint().unwrap())?;
/// assert_eq!(game.board().to_string(), "..AA");
/// game.undo();
/// assert_eq!((game.board(), game.undone().len()), (game.start(), 1));
/// game.redo();
/// game.play((0, 2), (0, 3))?;
/// assert_eq!((game.board().status(), game.history().len()), (Status::Cleared, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    /// The start, then the position after each of `actions`.
    states: Vec<State>,
    actions: Vec<Action>,
    /// How many of `actions` are in force. The rest can be redone.
    played: usize,
    /// By [`BlockId::index`], the face of each block.
    faces: Vec<u16>,
    /// The unfinished search of the current position.
    search: Option<Search>,
}

/// The start and the position.
impl Game {
    /// Starts a game from any position.
    pub fn new(start: Board) -> Self {
        let faces = faces(&start);
        let states = vec![State::new(Ids::new(&start), start)];
        Self { states, actions: Vec::new(), played: 0, faces, search: None }
    }

    /// Starts a game on a [`solvable`](Dealer::solvable) deal. It keeps the deal's own way to clear
    /// the board, so following its hints always wins. Needs the feature `rand`.
    ///
    /// ```
    /// # use linkpop_engine::{Dealer, Game, Heading, Size};
    /// # use rand::SeedableRng;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
    /// assert_eq!(Game::deal(&dealer, &mut rng)?.verdict().pops().len(), 72);
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`Dealer::solvable`] does.
    #[cfg(feature = "rand")]
    pub fn deal<R: Rng + ?Sized>(dealer: &Dealer, rng: &mut R) -> Result<Self, SetupError> {
        let (board, plan) = dealer.solvable(rng)?;
        let mut game = Self::new(board);
        game.states[0].settle(Verdict::Cleared(plan));
        Ok(game)
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Board {
        &self.states[0].board
    }

    /// The current position, which answers all questions about pairs.
    pub fn board(&self) -> &Board {
        &self.state().board
    }

    /// The blocks that are left, in reading order: all that an app needs to draw.
    ///
    /// ```
    /// # use linkpop_engine::Game;
    /// // The four Fs are flowers: any two match, but each has its own face.
    /// let game = Game::new("FS AS FS\nFS AS FS".parse()?);
    /// let (id, cell, block) = game.blocks().last().unwrap();
    /// assert_eq!((game.id_at(cell), block.symbol.to_char()), (Some(id), 'F'));
    /// assert_eq!(["plum", "orchid", "bamboo", "chrysanthemum"][game.face(id).unwrap()], "chrysanthemum");
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    pub fn blocks(&self) -> impl Iterator<Item = (BlockId, Cell, Block)> {
        self.board().blocks().map(|(cell, block)| (self.state().ids.of(cell), cell, block))
    }

    /// The identity of the block on `cell`, if there is one.
    pub fn id_at(&self, cell: impl Into<Cell>) -> Option<BlockId> {
        self.state().ids.get(cell.into())
    }

    /// Where a block is now, unless it has been popped.
    pub fn cell_of(&self, id: BlockId) -> Option<Cell> {
        self.state().ids.blocks().find(|&(other, _)| other == id).map(|(_, cell)| cell)
    }

    /// Which of the blocks with its symbol this one is, from 0, if it belongs to this game. It
    /// never changes, so it can choose among faces that match as a group.
    pub fn face(&self, id: BlockId) -> Option<usize> {
        self.faces.get(id.index()).map(|&face| face.into())
    }

    fn state(&self) -> &State {
        &self.states[self.played]
    }
}

/// Steps.
impl Game {
    /// Pops the blocks on the two cells that a player chose, and says what to animate.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::link`](crate::Board::link) does, and then changes nothing.
    pub fn play(&mut self, a: impl Into<Cell>, b: impl Into<Cell>) -> Result<Change, Refusal> {
        self.pop(self.board().link(a, b)?)?;
        Ok(self.change(self.played - 1))
    }

    /// Pops a pair, and forgets the steps that were undone.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop(&mut self, link: Link) -> Result<(), Refusal> {
        self.pop_with_moves(link).map(drop)
    }

    /// Like [`pop`](Self::pop), and returns the moves of each round in order. [`play`](Self::play)
    /// also says whose they are.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::pop`] does, and then changes nothing.
    pub fn pop_with_moves(&mut self, link: Link) -> Result<Vec<Vec<Move>>, Refusal> {
        let mut board = self.board().clone();
        let mut ids = self.state().ids.clone();
        let rounds = ids.pop(&mut board, link)?;
        self.record(Action::Pop(link), board, ids);
        Ok(rounds)
    }

    /// Rearranges the blocks that are left, on the cells that they fill, so that following hints
    /// clears the board. A block keeps its symbol and identity, and takes its new cell's heading.
    ///
    /// It is a step like a pop: it can be undone, redone and saved, and it forgets what was undone.
    /// Needs the feature `rand`.
    ///
    /// ```
    /// # use linkpop_engine::{Game, ReshuffleError, Status};
    /// # use rand::SeedableRng;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let mut game = Game::new("AS BS\nBS AS".parse()?);
    /// game.reshuffle(&mut rng)?;
    /// assert_eq!(game.board().status(), Status::Playing);
    ///
    /// let mut walled_in = Game::new(".. ## ..\n## AS ##\nAS ## ..".parse()?);
    /// assert_eq!(walled_in.reshuffle(&mut rng), Err(ReshuffleError::Impossible));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a [`ReshuffleError`], and then changes nothing. Without walls, it succeeds whenever
    /// blocks are left and each symbol's count is even.
    #[cfg(feature = "rand")]
    pub fn reshuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Result<Change, ReshuffleError> {
        if self.board().is_cleared() {
            return Err(ReshuffleError::Cleared);
        }
        let dealer = Dealer::redealing(self.board()).ok_or(ReshuffleError::Impossible)?;
        let (board, plan) = dealer.solvable(rng).map_err(|error| match error {
            SetupError::Unsolvable => ReshuffleError::Impossible,
            _ => ReshuffleError::Undecided,
        })?;
        let mut blocks: Vec<_> = self.blocks().map(|(id, _, block)| (id, block.symbol)).collect();
        blocks.shuffle(rng);
        let order = board.blocks().filter_map(|(_, block)| {
            let alike = blocks.iter().position(|&(_, symbol)| symbol == block.symbol)?;
            Some(blocks.remove(alike).0)
        });
        self.rearrange(&Vec::from_iter(order)).expect("the deal has this game's symbols");
        self.states[self.played].settle(Verdict::Cleared(plan));
        Ok(self.change(self.played - 1))
    }

    /// Takes back the last step and says what to animate, unless this is the start. [`Change`] has an
    /// example.
    pub fn undo(&mut self) -> Option<Change> {
        self.go_to(self.played.checked_sub(1)?);
        Some(self.change(self.played).reversed())
    }

    /// Makes the last undone step again and says what to animate, unless there is none.
    pub fn redo(&mut self) -> Option<Change> {
        self.undone().first()?;
        self.go_to(self.played + 1);
        Some(self.change(self.played - 1))
    }

    /// The steps that lead from the start to the current position.
    pub fn history(&self) -> &[Action] {
        &self.actions[..self.played]
    }

    /// The steps that [`redo`](Self::redo) would make again, next one first.
    pub fn undone(&self) -> &[Action] {
        &self.actions[self.played..]
    }

    /// Adds a step that leads to `board`, in place of those that were undone.
    fn record(&mut self, action: Action, board: Board, ids: Ids) {
        self.actions.truncate(self.played);
        self.states.truncate(self.played + 1);
        self.actions.push(action);
        self.states.push(State::new(ids, board));
        self.go_to(self.played + 1);
    }

    /// Records the reshuffle that puts the blocks in this reading order, if it lists each of them once.
    #[cfg(any(feature = "rand", feature = "serde"))]
    fn rearrange(&mut self, order: &[BlockId]) -> Option<()> {
        let before = self.board();
        if order.is_empty() || order.len() != before.blocks_left() {
            return None;
        }
        let mut unlisted = self.state().ids.cells();
        let mut symbols = Vec::new();
        for id in order.iter().rev() {
            let cell = unlisted.get_mut(id.index())?.take()?;
            symbols.push(before.get(cell)?.symbol);
        }
        let board = before.map_blocks(|_, mut block| {
            block.symbol = symbols.pop().expect("there is a symbol for each block");
            block
        });
        let ids = Ids::placing(order.iter().copied(), &board);
        self.record(Action::Reshuffle, board, ids);
        Some(())
    }

    /// Moves to the position after so many steps, and passes verdicts along on the way.
    fn go_to(&mut self, steps: usize) {
        self.search = None;
        while self.played != steps {
            let next = if steps > self.played { self.played + 1 } else { self.played - 1 };
            let step = next.min(self.played);
            if let Action::Pop(link) = self.actions[step] {
                let (before, after) = self.states.split_at_mut(step + 1);
                before[step].share_verdicts(link, &mut after[0]);
            }
            self.played = next;
        }
    }

    fn change(&self, step: usize) -> Change {
        Change::new(self.actions[step], &self.states[step], &self.states[step + 1])
    }
}

/// Hints. A search is needed only after the player strays, and it starts from the plan that they left.
impl Game {
    /// The next pop of a way to clear the board, or else the most promising one. It is `None` only if
    /// there is no legal pair.
    ///
    /// If the game has no verdict yet, the first call searches for [`Budget::CLICK`]. Afterwards the hint
    /// is proved to win if [`known_verdict`](Self::known_verdict) is [`Cleared`](Verdict::Cleared).
    ///
    /// ```
    /// # use linkpop_engine::{Game, Verdict};
    /// // The judge's strategy takes the first two As, and is then stuck.
    /// let mut game = Game::new("AS AS AS BS\nCS CS BS AS".parse()?);
    /// while let Some(link) = game.hint() {
    ///     assert!(matches!(game.known_verdict(), Some(Verdict::Cleared(_))));
    ///     game.pop(link)?;
    /// }
    /// assert!(game.board().is_cleared());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Link> {
        let state = self.state();
        if let Some(search) = &self.search
            && state.verdict().is_none()
            && search.spent() >= Budget::CLICK.into()
        {
            // A new search would only repeat the start of this one.
            return search.most_promising_pop();
        }
        state.hint(|| self.new_search())
    }

    /// The [`verdict`](Self::verdict) if the game has one already. It never searches.
    ///
    /// ```
    /// # use linkpop_engine::{Game, Verdict};
    /// let game = Game::new("AS AS BS CS".parse()?);
    /// assert_eq!(game.known_verdict(), None);
    /// assert!(game.hint().is_some());
    /// assert_eq!(game.known_verdict(), Some(&Verdict::Impossible));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn known_verdict(&self) -> Option<&Verdict> {
        self.state().verdict()
    }

    /// Whether the game can still be won without a reshuffle, and how.
    ///
    /// The answer is kept, and costs nothing while the player follows it. After any other pop, the
    /// first call searches within the default [`Budget`], which can take seconds and 256 MiB. An app
    /// should spread that over frames with [`verdict_within`](Self::verdict_within).
    pub fn verdict(&self) -> &Verdict {
        self.known_verdict().unwrap_or_else(|| {
            self.state().conclude(&mut self.search.clone().unwrap_or_else(|| self.new_search()))
        })
    }

    /// Works on the [`verdict`](Self::verdict) for one `slice`, and returns it once there is one. It
    /// is the same however the work is sliced. A step, undo or redo drops the unfinished work.
    /// Until then, [`hint`](Self::hint) uses what has been found so far.
    ///
    /// ```
    /// # use linkpop_engine::{Budget, Game, Verdict};
    /// let mut game = Game::new("AS AS AS BS\nCS CS BS AS".parse()?);
    /// game.play((0, 0), (0, 1))?;
    /// while game.verdict_within(Budget(1000)).is_none() {
    ///     // Draw a frame.
    /// }
    /// assert_eq!(game.verdict(), &Verdict::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict_within(&mut self, slice: Budget) -> Option<&Verdict> {
        let search = self.search.take();
        if self.known_verdict().is_none() {
            let mut search = search.unwrap_or_else(|| self.new_search());
            if search.resume(slice).is_some() {
                self.state().conclude(&mut search);
            } else {
                self.search = Some(search);
            }
        }
        self.known_verdict()
    }

    /// Gives the game a way to clear the current position, such as a level's stored solution. Hints
    /// then follow it, however hard it would be to find.
    ///
    /// ```
    /// # use linkpop_engine::{Game, PlanError};
    /// let mut game = Game::new("AS AS BS BS".parse()?);
    /// assert_eq!(game.set_plan([((0, 2), (0, 3))]), Err(PlanError::Unfinished(2)));
    /// game.set_plan([((0, 2), (0, 3)), ((0, 0), (0, 1))])?;
    /// assert_eq!(game.hint().unwrap().from(), (0, 2).into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails unless the pops are legal and clear the board, and then changes nothing.
    pub fn set_plan<C: Into<Cell>>(
        &mut self,
        pops: impl IntoIterator<Item = (C, C)>,
    ) -> Result<(), PlanError> {
        let mut board = self.board().clone();
        let plan = board.pop_pairs(pops)?;
        if !board.is_cleared() {
            return Err(PlanError::Unfinished(board.blocks_left()));
        }
        self.states[self.played].settle(Verdict::Cleared(plan));
        Ok(())
    }

    /// A search that first mends the latest plan, whose pairs it is given by where they stand now.
    fn new_search(&self) -> Search {
        let mut earlier = self.states[..self.played].iter().rev();
        let Some((state, plan)) = earlier.find_map(|state| Some((state, state.plan()?))) else {
            return Search::new(self.board(), Budget::default());
        };
        let cells = self.state().ids.cells();
        let pairs = state.ids.pairs_of(&state.board, plan);
        let pairs = pairs.filter_map(|[a, b]| cells[a.index()].zip(cells[b.index()]));
        Search::repairing(self.board(), Budget::default(), pairs)
    }
}

/// For each block in reading order, how many before it have its symbol.
fn faces(start: &Board) -> Vec<u16> {
    let mut seen = [0; Symbol::COUNT];
    let faces = start.blocks().map(|(_, block)| {
        let alike = &mut seen[block.symbol.index()];
        *alike += 1;
        *alike - 1
    });
    faces.collect()
}

impl From<Board> for Game {
    fn from(start: Board) -> Self {
        Self::new(start)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
            && self.history() == other.history()
            && self.undone() == other.undone()
            && self.states.iter().zip(&other.states).all(|(a, b)| a.ids == b.ids)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game from {:?}", self.start())?;
        for (step, action) in self.actions.iter().enumerate() {
            write!(f, "\n{action}{}", if step < self.played { "" } else { " (undone)" })?;
            if *action == Action::Reshuffle || step + 1 == self.played {
                write!(f, "\n{:#}", self.states[step + 1].board)?;
            }
        }
        Ok(())
    }
}
