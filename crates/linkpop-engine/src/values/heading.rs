use core::fmt;
use core::str::FromStr;

use crate::ParseError;

/// The way a block moves whenever the next cell is free. Its text is its initial.
///
/// ```
/// # use linkpop_engine::Heading;
/// assert_eq!(Heading::from_char('D'), Some(Heading::Down));
/// assert_eq!(String::from_iter(Heading::ALL.map(Heading::to_char)), "UDLRS");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// Toward row 0.
    Up,
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
    /// Nowhere.
    Stay,
}

impl Heading {
    /// Every heading, in the order `UDLRS`.
    pub const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Stay];

    /// The heading with this initial, if it is one of `UDLRS`.
    #[inline]
    pub const fn from_char(initial: char) -> Option<Self> {
        // A `match` becomes a jump that mixed headings mispredict.
        const HEADINGS: &[Option<Heading>; 256] = &{
            let mut headings = [None; 256];
            let mut index = 0;
            while index < Heading::ALL.len() {
                headings[Heading::ALL[index].to_char() as usize] = Some(Heading::ALL[index]);
                index += 1;
            }
            headings
        };
        if (initial as usize) < HEADINGS.len() { HEADINGS[initial as usize] } else { None }
    }

    /// Its initial.
    pub const fn to_char(self) -> char {
        initial(Some(self)) as char
    }
}

/// The ASCII character for a cell's heading.
#[inline]
pub(crate) const fn initial(heading: Option<Heading>) -> u8 {
    let index = match heading {
        Some(heading) => heading as usize,
        None => Heading::ALL.len(),
    };
    b"UDLRS."[index]
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl FromStr for Heading {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let heading = text.parse().ok().and_then(Self::from_char);
        heading.ok_or_else(|| ParseError::new("U, D, L, R or S", text))
    }
}
