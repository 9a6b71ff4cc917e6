//! What `gen` and `odds` deal.

use std::path::PathBuf;

use linkpop_engine::{Board, Dealer, Heading, Mode, SetupError, Size};

use super::values;
use crate::shell::{Failure, read_input};

/// The options that say what to deal, apart from the symbols.
#[derive(Debug, clap::Args)]
pub(super) struct Deal {
    /// Rows, from 1 to 30
    #[arg(long, value_name = "R", value_parser = values::side(), required_unless_present = "shape")]
    rows: Option<u8>,
    /// Columns, from 1 to 30
    #[arg(long, value_name = "C", value_parser = values::side(), required_unless_present = "shape")]
    cols: Option<u8>,
    /// Deal onto the blocks of a level file; `.`, `-` and, among numbers alone, 0 are empty, and `#` is a wall
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols"])]
    pub(super) shape: Option<PathBuf>,
    /// What marks an empty cell of the shape, in place of 0
    #[arg(long, value_name = "TOKEN", value_parser = values::token, allow_negative_numbers = true)]
    #[arg(requires = "shape", conflicts_with_all = ["rows", "cols"])]
    empty: Option<String>,
    /// The headings to draw from: Up, Down, Left, Right, Stay
    #[arg(long, value_name = "H", default_value = "UDLRS", value_parser = values::headings)]
    headings: Box<[Heading]>,
    /// Move the blocks as in this Onet mode
    #[arg(long, value_name = "NAME", value_parser = values::mode(), conflicts_with = "headings")]
    mode: Option<Mode>,
}

impl Deal {
    pub(super) fn dealer(&self, symbols: u8) -> Result<Dealer, Failure> {
        let dealer = if let Some((rows, cols)) = self.rows.zip(self.cols) {
            Size::new(rows.into(), cols.into())
                .and_then(|size| Dealer::new(size, symbols.into(), &self.headings))
        } else {
            let shape = read_input(self.shape.as_deref())?
                .parse(|bytes| shape(bytes, self.empty.as_deref()))?;
            Dealer::onto(&shape, symbols.into(), &self.headings)
        };
        let dealer = dealer.map_err(Failure::usage)?;
        Ok(if let Some(mode) = self.mode { dealer.with_mode(mode) } else { dealer })
    }

    /// A deal that cannot be made is the fault of the shape if there is one, or else of the options.
    pub(super) fn blame(&self, error: SetupError) -> Failure {
        match &self.shape {
            Some(path) if path.as_os_str() == "-" => Failure::new(error),
            Some(path) => Failure::in_file(path, error),
            None => Failure::usage(error),
        }
    }
}

fn shape(bytes: &[u8], empty: Option<&str>) -> Result<Board, String> {
    let shape = linkpop_parse::shape(bytes, empty).map_err(|error| error.to_string())?;
    if shape.is_cleared() {
        return Err(
            "expected a block for each cell to deal onto, such as `X` or 1, found none".into()
        );
    }
    Ok(shape)
}
