//! What a sweep may use: steps and memory.

use crate::region::Region;

impl Region {
    /// The bytes that counting or drawing at random may use for tables: 256 MiB.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// The steps that counting, or setting up to draw at random, may take: 2 billion, which is some
    /// tens of seconds.
    pub const DEFAULT_COUNT_BUDGET: u64 = 2_000_000_000;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The steps that are left.
    pub(crate) steps: u64,
    /// In bytes.
    pub(crate) memory: usize,
}
