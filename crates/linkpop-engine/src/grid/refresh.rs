//! The masks and sideways views, derived from the symbols a row at a time.

use fearless_simd::{prelude::*, u8x32};

use super::bits::{between, ones};
use super::spot::SIDE;
use super::{EDGE, EMPTY, Grid};

impl Grid {
    /// Derives everything else from `symbols`, once they are written.
    #[inline(always)]
    pub(crate) fn derive_from_symbols<S: Simd>(&mut self, simd: S, height: usize) {
        for row in 1..height + 1 {
            self.walls[row] = self.symbols.load(simd, row).simd_gt(EDGE).to_bitmask() as u32;
        }
        self.stale_rows = between(0, height + 1);
        self.refresh(simd);
        self.cols = [0; SIDE];
        for row in 1..height + 1 {
            for (col, occupied) in self.cols.iter_mut().enumerate() {
                *occupied |= (self.rows[row] >> col & 1) << row;
            }
        }
    }

    /// Brings the stale rows up to date.
    #[inline(always)]
    pub(crate) fn refresh<S: Simd>(&mut self, simd: S) {
        let stale_rows = core::mem::take(&mut self.stale_rows);
        self.live_rows &= !stale_rows;
        for row in ones(stale_rows) {
            let symbols = self.symbols.load(simd, row).min(EDGE);
            let mut left = symbols.shift_elements_right::<1>(EDGE);
            let mut right = symbols.shift_elements_left::<1>(EDGE);
            // A cell that has seen nothing within n cells takes over the view from n cells away.
            // Shifts are only cheap within each half of a row, so the halves meet last.
            let nothing = u8x32::splat(simd, EMPTY);
            macro_rules! look_further {
                ($($n:literal),*) => {$(
                    left = or_else(left, nothing.slide_within_blocks::<{ 16 - $n }>(left));
                    right = or_else(right, right.slide_within_blocks::<$n>(nothing));
                )*};
            }
            look_further!(1, 2, 4, 8);
            left = or_else(left, nothing.slide::<16>(left).swizzle_dyn_within_blocks(15));
            right = or_else(right, right.slide::<16>(nothing).swizzle_dyn_within_blocks(0));
            left.store_array(self.left.row_mut(row));
            right.store_array(self.right.row_mut(row));
            self.rows[row] = !symbols.simd_eq(EMPTY).to_bitmask() as u32;
            self.live_rows |= u32::from(self.blocks_in(row) != 0) << row;
        }
    }
}

/// Each symbol of `near`, or where it has none, that of `far`.
#[inline(always)]
fn or_else<S: Simd>(near: u8x32<S>, far: u8x32<S>) -> u8x32<S> {
    near.simd_eq(EMPTY).select(far, near)
}
