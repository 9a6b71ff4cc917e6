//! Laying out a farm. [`canonical`] and [`few_holes`] choose the crossings, which are all that a
//! [`Layout`] stores. [`lettering`] and [`sprinklers`] work out the rest when it is asked for.

mod canonical;
mod few_holes;
#[expect(clippy::module_inception, reason = "a file is named after the type in it")]
mod layout;
mod lettering;
mod sprinklers;

pub use layout::Layout;
pub(super) use lettering::Lettering;
pub use sprinklers::Sprinkler;
