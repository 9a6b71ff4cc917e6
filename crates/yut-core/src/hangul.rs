//! Hangul as macOS can write it: each syllable decomposed into its two or three letters (NFD).

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

const INITIALS: Range<u32> = 0x1100..0x1113;
const VOWELS: Range<u32> = 0x1161..0x1176;
const FINALS: Range<u32> = 0x11a8..0x11c3;

/// `text` with such syllables composed again. Unicode lists the syllables from 가 by initial, then
/// by 21 vowels, then by 27 finals after none, so this needs no table.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if !text.contains(|letter| index(letter, INITIALS).is_ok()) {
        return text.into();
    }
    let mut letters = text.chars().peekable();
    let mut whole = String::new();
    while let Some(letter) = letters.next() {
        if let Ok(initial) = index(letter, INITIALS)
            && let Some(vowel) = letters.next_if_map(|next| index(next, VOWELS))
        {
            let last = letters.next_if_map(|next| index(next, FINALS)).map_or(0, |last| last + 1);
            whole.extend(char::from_u32(u32::from('가') + (initial * 21 + vowel) * 28 + last));
        } else {
            whole.push(letter);
        }
    }
    whole.into()
}

/// The place of `letter` among `letters`, or else the letter itself.
fn index(letter: char, letters: Range<u32>) -> Result<u32, char> {
    letters.contains(&letter.into()).then(|| u32::from(letter) - letters.start).ok_or(letter)
}
