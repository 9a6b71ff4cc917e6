use clap::value_parser;
use linkpop_engine::{Dealer, Heading, Size};

use crate::shell::Failure;

const MAX_SIDE: i64 = Size::MAX_SIDE as i64;

/// The options that say what to deal, apart from the symbols.
#[derive(Debug, clap::Args)]
pub(super) struct Deal {
    /// Rows, from 1 to 30
    #[arg(long, value_name = "R", value_parser = value_parser!(u8).range(1..=MAX_SIDE))]
    rows: u8,
    /// Columns, from 1 to 30
    #[arg(long, value_name = "C", value_parser = value_parser!(u8).range(1..=MAX_SIDE))]
    cols: u8,
    /// The headings to draw from: Up, Down, Left, Right, Stay
    #[arg(long, value_name = "H", default_value = "UDLRS", value_parser = headings)]
    headings: Box<[Heading]>,
}

impl Deal {
    pub(super) fn dealer(&self, symbols: u8) -> Result<Dealer, Failure> {
        Size::new(self.rows.into(), self.cols.into())
            .and_then(|size| Dealer::new(size, symbols.into(), &self.headings))
            .map_err(Failure::usage)
    }
}

fn headings(initials: &str) -> Result<Box<[Heading]>, &'static str> {
    let headings = initials.chars().map(|initial| Heading::from_char(initial.to_ascii_uppercase()));
    headings.collect::<Option<_>>().ok_or("expected letters out of UDLRS")
}
