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

/// `text` up to its first `end`, escaped. An ellipsis stands for all but `limit` characters.
pub(super) fn escape_start(text: &str, end: impl Fn(char) -> bool, limit: usize) -> String {
    let mut characters = text.chars().take_while(|&character| !end(character));
    let start: String = characters.by_ref().take(limit).collect();
    let is_cut = start.chars().count() == limit && characters.next().is_some();
    escape(&start) + if is_cut { "…" } else { "" }
}

/// The last `limit` characters of `text`, escaped, with an ellipsis if there are more.
pub(super) fn escape_end(text: &str, limit: usize) -> String {
    match text.char_indices().nth_back(limit) {
        Some((cut, dropped)) => format!("…{}", escape(&text[cut + dropped.len_utf8()..])),
        None => escape(text),
    }
}
