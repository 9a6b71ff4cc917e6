//! What the drawings of farms and regions share.

pub(crate) mod letters;
#[cfg(feature = "svg")]
pub(crate) mod svg;
