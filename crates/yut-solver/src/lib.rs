#![doc = include_str!("../README.md")]

mod cells;
mod error;
mod layout;
mod lead;
mod side;
mod solve;
mod table;
mod variant;

pub use error::Error;
pub use table::Table;
pub use variant::Variant;
pub use yut_core::Choice;

const RULES: yut_core::Rules = yut_core::Rules::STATEMENT;
