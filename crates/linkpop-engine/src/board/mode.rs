//! A board's [`Mode`] is in its headings. Only the inward modes add something: the middle line.

use super::Traffic;
use crate::movement::middle::Middle;
use crate::{Block, Board, Mode, SetupError};

impl Board {
    /// This board with every block heading as `mode` has it. Nothing moves before the next pop.
    ///
    /// ```
    /// # use linkpop_engine::{Board, Mode};
    /// let board = "AS BS BS AS".parse::<Board>()?.with_mode(Mode::OutwardHorizontal);
    /// assert_eq!(format!("{board:#}"), "AL BL BR AR");
    /// assert_eq!(board.mode(), Some(Mode::OutwardHorizontal));
    /// assert!(board.check_mode(Mode::Left).is_err());
    /// # Ok::<(), linkpop_engine::SetupError>(())
    /// ```
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        let size = self.size();
        let mut board =
            self.map_blocks(|cell, block| Block { heading: mode.heading(size, cell), ..block });
        board.traffic = if mode.is_inward() {
            Traffic::Inward(Middle::of(mode, size))
        } else {
            Traffic::of(&board.grid)
        };
        board
    }

    /// The first of [`Mode::ALL`] that moves the blocks as this board does, if one does.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|&mode| {
            Middle::of(mode, self.size()) == self.traffic.middle() && self.check_mode(mode).is_ok()
        })
    }

    /// Checks that [`with_mode`](Self::with_mode) would change no heading.
    ///
    /// # Errors
    ///
    /// Fails with the first block that heads another way.
    pub fn check_mode(&self, mode: Mode) -> Result<(), SetupError> {
        match self.blocks().find(|&(cell, block)| block.heading != mode.heading(self.size(), cell))
        {
            Some((cell, _)) => Err(SetupError::WrongHeading(mode, cell)),
            None => Ok(()),
        }
    }

    /// The mode, if the headings do not tell it.
    pub(crate) fn inward_mode(&self) -> Option<Mode> {
        [Mode::InwardHorizontal, Mode::InwardVertical]
            .into_iter()
            .find(|&mode| Middle::of(mode, self.size()) == self.traffic.middle())
    }
}
