//! White space. A line break ends a line, and every other Unicode white space is a space.

pub(crate) const LINE_BREAKS: [char; 2] = ['\r', '\n'];

#[inline]
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\r' | '\n')
}

/// `input` without its leading spaces, tabs, no-break spaces and the like.
///
/// ```
/// assert_eq!(judge_text::skip_spaces(" \t\n x"), "\n x");
/// ```
#[inline(always)]
pub fn skip_spaces(input: &str) -> &str {
    // Nearly every token follows one blank or none, and seeing that takes no decoding.
    let input = input.strip_prefix(' ').unwrap_or(input);
    if input.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
        input
    } else {
        skip_any_spaces(input)
    }
}

fn skip_any_spaces(input: &str) -> &str {
    input.trim_start_matches(is_space)
}

/// `input` without its leading white space, line breaks included.
///
/// ```
/// assert_eq!(judge_text::skip_blank(" \t\n x"), "x");
/// ```
#[inline]
pub fn skip_blank(input: &str) -> &str {
    input.trim_start()
}

/// Whether nothing but spaces is left on the line.
///
/// ```
/// assert!(judge_text::at_line_end(" \r\nx") && !judge_text::at_line_end(" x"));
/// ```
#[inline]
pub fn at_line_end(input: &str) -> bool {
    skip_spaces(input).chars().next().is_none_or(|next| LINE_BREAKS.contains(&next))
}

pub(crate) fn last_line(text: &str) -> &str {
    text.rsplit(LINE_BREAKS).next().unwrap_or_default()
}
