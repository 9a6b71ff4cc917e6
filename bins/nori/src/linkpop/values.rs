//! The values of options that several commands share.

use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use clap::value_parser;
use linkpop_engine::{Heading, Mode, Size, Symbol};

pub(super) fn side() -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=Size::MAX_SIDE as i64)
}

pub(super) fn symbols() -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=Symbol::COUNT as i64)
}

pub(super) fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::name)).try_map(|name| name.parse::<Mode>())
}

pub(super) fn headings(initials: &str) -> Result<Box<[Heading]>, &'static str> {
    let headings = initials.chars().map(|initial| Heading::from_char(initial.to_ascii_uppercase()));
    headings.collect::<Option<_>>().ok_or("expected letters out of UDLRS")
}

pub(super) fn heading(initial: &str) -> Result<Heading, &'static str> {
    match headings(initial).as_deref() {
        Ok(&[heading]) => Ok(heading),
        _ => Err("expected one letter out of UDLRS"),
    }
}

/// What a level file writes in an empty cell.
pub(super) fn token(text: &str) -> Result<String, &'static str> {
    let fits_a_cell = |c: char| c.is_ascii_graphic() && !matches!(c, ',' | ';');
    (!text.is_empty() && text.chars().all(fits_a_cell))
        .then(|| text.to_owned())
        .ok_or("expected a token such as 0 or -1, in ASCII and with no space, comma or semicolon")
}
