/// `text` made safe for a terminal: control and invisible characters are spelled out.
///
/// ```
/// assert_eq!(judge_text::escape("윷\u{1b}[2J"), r"윷\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// The first `limit` characters of `text`, escaped, with an ellipsis if there are more.
pub(crate) fn escape_start(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => escape(&text[..cut]) + "…",
        None => escape(text),
    }
}

/// The last `limit` characters of `text`, escaped, with an ellipsis if there are more.
pub(crate) fn escape_end(text: &str, limit: usize) -> String {
    match text.char_indices().nth_back(limit) {
        Some((cut, dropped)) => format!("…{}", escape(&text[cut + dropped.len_utf8()..])),
        None => escape(text),
    }
}
