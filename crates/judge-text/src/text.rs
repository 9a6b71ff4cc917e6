use std::borrow::Cow;

use encoding_rs::{CoderResult, UTF_8};

use crate::error::split_at_slice;
use crate::{Error, Fault, Grammar, Location, skip_blank};

/// The longest input that any parser takes: 128 MiB.
pub const MAX_INPUT_BYTES: usize = 128 << 20;

const UTF_8_MARK: &[u8] = "\u{feff}".as_bytes();

/// DOS tools end a text file with it.
const CTRL_Z: char = '\x1a';

/// Decoded input, which runs grammars and gives their faults a place.
///
/// ```
/// use judge_text::{Text, word};
///
/// let text = Text::decode(b"\xFF\xFEd\0o\0 \0m\0o\0\r\0\n\0")?;
/// assert_eq!(text.as_str(), "do mo");
/// assert_eq!(text.parse((word, word))?, ("do", "mo"));
///
/// let mut offset = 0;
/// assert_eq!(text.parse_next(&mut offset, word)?, "do");
/// let second = text.parse_next(&mut offset, word)?;
/// assert_eq!(text.position(second).column, 4);
/// # Ok::<(), judge_text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Text<'a>(Cow<'a, str>);

impl<'a> Text<'a> {
    /// Reads `bytes` as UTF-8, or as UTF-16 after a byte-order mark. Plain UTF-8 is not copied.
    ///
    /// Malformed bytes become U+FFFD, which no format takes, and the text may end soon after them.
    ///
    /// # Errors
    ///
    /// Fails if there are more than [`MAX_INPUT_BYTES`].
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Error> {
        if bytes.len() > MAX_INPUT_BYTES {
            let start = Self::decode(&bytes[..1024])?;
            let limit = format_args!("at most {} MiB of input", MAX_INPUT_BYTES >> 20);
            return Err(start.error(Fault::expected(&start.0, limit).found("more").past_limit()));
        }
        let unmarked = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);
        let mut text = UTF_8
            .decode_without_bom_handling_and_without_replacement(unmarked)
            .unwrap_or_else(|| transcode(bytes).into());
        let end = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z).len();
        match &mut text {
            Cow::Borrowed(text) => *text = &text[..end],
            Cow::Owned(text) => text.truncate(end),
        }
        Ok(Self(text))
    }

    /// The text, without the white space or Ctrl-Z at its end.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Runs `grammar` over the whole text, from its first character that is not white space.
    ///
    /// # Errors
    ///
    /// Fails if the grammar does, or if it leaves any text over.
    pub fn parse<'t, T>(&'t self, grammar: impl Grammar<'t, T>) -> Result<T, Error> {
        let mut offset = 0;
        let value = self.parse_next(&mut offset, grammar)?;
        match skip_blank(&self.0[offset..]) {
            "" => Ok(value),
            rest => Err(self.error(Fault::expected(rest, "the end of the input"))),
        }
    }

    /// Runs `grammar` from the first character at or after byte `offset` that is not white space,
    /// and moves `offset` past what it read. This reads a long input one item at a time.
    ///
    /// # Errors
    ///
    /// Fails if the grammar does.
    #[inline]
    pub fn parse_next<'t, T>(
        &'t self,
        offset: &mut usize,
        mut grammar: impl Grammar<'t, T>,
    ) -> Result<T, Error> {
        let input = skip_blank(self.0.get(*offset..).unwrap_or_default());
        match grammar.parse(input) {
            Ok((rest, value)) => {
                *offset = split_at_slice(&self.0, rest).0.len();
                Ok(value)
            }
            Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => Err(self.error(fault)),
            Err(nom::Err::Incomplete(_)) => Err(self.error(Fault::expected("", "more text"))),
        }
    }

    /// Where `slice`, a part of the text, starts. This counts lines, so it takes linear time.
    pub fn position(&self, slice: &str) -> Location {
        Location::after(split_at_slice(&self.0, slice).0)
    }

    /// The error for a fault found outside a grammar.
    pub fn error(&self, fault: Fault<'_>) -> Error {
        fault.locate(&self.0)
    }
}

/// Decodes a piece at a time, and stops after the first with malformed bytes: a grammar fails
/// there at the latest, so a large binary file costs no more than a small one.
#[cold]
fn transcode(bytes: &[u8]) -> String {
    let mut decoder = UTF_8.new_decoder();
    let mut text = String::new();
    let mut piece = String::with_capacity(1 << 16);
    let mut rest = bytes;
    loop {
        let (result, read, is_malformed) = decoder.decode_to_string(rest, &mut piece, true);
        text += &piece;
        if is_malformed || result == CoderResult::InputEmpty {
            return text;
        }
        piece.clear();
        rest = &rest[read..];
    }
}
