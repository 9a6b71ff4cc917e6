//! What the sticks can show.

pub(crate) mod pool;
pub(crate) mod sticks;

use core::fmt;

/// The result of throwing the four sticks. It displays as its romanised name.
///
/// It parses from either name or from four sticks, in any case. Sticks never mean back-do, as they
/// do not say which one is marked. Back-do is also read as `백도`, `뒷도` and `backdo`.
///
/// ```
/// use yut_core::Throw;
///
/// assert_eq!("geol".parse(), Ok(Throw::Geol));
/// assert_eq!("빽도".parse(), Ok(Throw::BackDo));
/// assert_eq!("BBBB".parse(), Ok(Throw::Mo));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Throw {
    /// 도: one flat side up, one step.
    Do,
    /// 개: two flat sides up, two steps.
    Gae,
    /// 걸: three flat sides up, three steps.
    Geol,
    /// 윷: four flat sides up, four steps.
    Yut,
    /// 모: no flat side up, five steps.
    Mo,
    /// 빽도: only the marked stick flat side up, one step back.
    BackDo,
    /// 낙: a foul, which moves nothing. See [`Nak`](crate::Nak).
    Nak,
}

impl Throw {
    /// Every throw that moves a piece, by [`index`](Self::index).
    /// [`Sticks::chances`](crate::Sticks::chances) lists all that some rules can give, nak included.
    pub const ALL: [Self; 6] = [Self::Do, Self::Gae, Self::Geol, Self::Yut, Self::Mo, Self::BackDo];

    /// The five throws of a game without back-do.
    pub const FORWARD: [Self; 5] = [Self::Do, Self::Gae, Self::Geol, Self::Yut, Self::Mo];

    /// The throw that four unmarked sticks show, each `true` if its flat side (`F`) is up.
    #[inline]
    pub const fn from_sticks([a, b, c, d]: [bool; 4]) -> Self {
        let flat = a as usize + b as usize + c as usize + d as usize;
        [Self::Mo, Self::Do, Self::Gae, Self::Geol, Self::Yut][flat]
    }

    /// `ALL[index]`, as a match, which compiles to no look-up.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index {
            0 => Self::Do,
            1 => Self::Gae,
            2 => Self::Geol,
            3 => Self::Yut,
            4 => Self::Mo,
            _ => Self::BackDo,
        }
    }

    /// The throw's place in [`ALL`](Self::ALL), or 6 for a nak.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The steps that it moves a piece: 1 to 5, −1 for a back-do or 0 for a nak.
    pub const fn steps(self) -> i8 {
        match self {
            Self::BackDo => -1,
            Self::Nak => 0,
            forward => forward as i8 + 1,
        }
    }

    /// Whether the team throws once more, given whether the move made with this throw `captured`.
    ///
    /// 윷, 모 and a capture each earn a throw, but together they earn only one, unless the rules
    /// have the [double bonus](crate::Rules::double_bonus).
    #[inline]
    pub const fn earns_throw(self, captured: bool) -> bool {
        captured | matches!(self, Self::Yut | Self::Mo)
    }

    /// The name in Hangul, such as `걸`.
    pub const fn korean(self) -> &'static str {
        ["도", "개", "걸", "윷", "모", "빽도", "낙"][self.index()]
    }

    /// The name in Latin letters, such as `geol`.
    pub const fn romanised(self) -> &'static str {
        ["do", "gae", "geol", "yut", "mo", "back-do", "nak"][self.index()]
    }

    /// The throw that four letters show, each `F` or `B` in either case.
    #[inline]
    pub fn from_letters(letters: &[u8]) -> Option<Self> {
        let letters = <[u8; 4]>::try_from(letters).ok()?.map(|letter| letter.to_ascii_uppercase());
        let valid =
            letters.iter().fold(true, |valid, letter| valid & matches!(letter, b'F' | b'B'));
        valid.then(|| Self::from_sticks(letters.map(|letter| letter == b'F')))
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.romanised())
    }
}
