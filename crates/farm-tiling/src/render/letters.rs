//! The lettering rule: in the order of their first cells, pieces take the earliest letter that no
//! neighbour has.
//!
//! The rule works on the text itself. Each line ends in a character that is no cell, a fence or a
//! line feed, so the four characters round a cell are its neighbours or else no letters.
//!
//! ```text
//! a a a b ⏎
//! c ? ? b ⏎      ? touches a, b and c, and takes d
//! c c ? b ⏎
//! ```

use core::ops::BitOr;

/// The letters that a piece must not take, one bit each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taken(u32);

impl Taken {
    /// The letters next to these `places` of a `text` whose lines are `stride` long.
    #[inline]
    pub(crate) fn around(text: &[u8], stride: usize, places: impl Iterator<Item = usize>) -> Self {
        // Any other character gives no bit, or one past `z`.
        let bit = |character: &u8| 1_u32.unbounded_shl(character.wrapping_sub(b'a').into());
        let at = |place: usize| text.get(place).map_or(0, bit);
        Self(places.fold(0, |taken, place| {
            let before = at(place.wrapping_sub(stride)) | at(place.wrapping_sub(1));
            taken | before | at(place + 1) | at(place + stride)
        }))
    }

    /// It is never past `i`, because a tromino has at most eight neighbours.
    pub(crate) fn earliest_free(self) -> u8 {
        b'a' + self.0.trailing_ones() as u8
    }
}

impl BitOr for Taken {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Gives the piece on `places` its letter, and returns that.
#[inline]
pub(crate) fn letter_piece(
    text: &mut [u8],
    stride: usize,
    places: impl Iterator<Item = usize> + Clone,
) -> u8 {
    let letter = Taken::around(text, stride, places.clone()).earliest_free();
    places.for_each(|place| text[place] = letter);
    letter
}
