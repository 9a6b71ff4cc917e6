//! Layouts with few holes.
//!
//! A bare field has one cell to spare, and a crossing moves one or two spare cells to the next
//! field, where three of them vanish. So a layout is a flow of spare cells, counted modulo 3, and
//! its holes are the fences with a flow that is not zero.
//!
//! ```text
//! B 1→ B 2→ B        B 1→ # 1→ B        B: bare    #: guarded
//!                              ↓ 2
//!                              B
//! ```
//!
//! [`flow`] finds some flow, [`anneal`] reroutes it over fewer fences, and [`fit`] turns each
//! fence's flow into a sprinkler.

mod anneal;
mod fit;
mod flow;

use crate::{Farm, Layout};
use flow::Flow;

impl Farm {
    /// A layout that waters nearby bare fields together, to drill few holes.
    ///
    /// It never has more holes than [`Farm::layout`], and no layout has fewer than
    /// [`Farm::hole_bound`]. A farm always gets the same layout, on every platform. Time and
    /// memory are linear in the number of fields. The search relies on the optimiser, so a debug
    /// build is hundreds of times slower.
    ///
    /// ```
    /// use farm_tiling::{Cell, Farm};
    ///
    /// // The top three fields are bare.
    /// let farm = Farm::new(2, 3, [0, 5, 10].map(|col| Cell::new(7, col)))?;
    /// assert_eq!(farm.layout().hole_count(), 4);
    /// assert_eq!(farm.few_holes_layout().hole_count(), 2);
    /// assert_eq!(farm.hole_bound(), 2);
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn few_holes_layout(&self) -> Layout {
        let canonical = self.layout();
        let holes_to_beat = canonical.hole_count();
        if holes_to_beat == self.hole_bound() {
            return canonical;
        }
        let mut flow = Flow::gathered(self);
        flow.anneal();
        fit::fit(self, &flow).filter(|ours| ours.hole_count() < holes_to_beat).unwrap_or(canonical)
    }
}
