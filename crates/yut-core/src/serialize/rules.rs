//! Saved rules, and with them the values that version 0.1.0 did not have.
//!
//! A text format gets those as fields of their own, which are left out unless they are used. A binary
//! format may know a field only by its place, so it can gain none, but an enum can gain a variant.
//! There they all ride on `finishing`. Either way, what uses none of them is saved as it always was.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Finishing, Nak, Rules, Shortcuts, Throws};

/// `T` is what the holder of the rules, a game or a replay, has gained.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct SavedRules<T = ()> {
    throws: Throws,
    shortcuts: Shortcuts,
    back_do: bool,
    finishing: SavedFinishing<T>,
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
    nak: Option<Nak>,
    #[serde(default, skip_serializing_if = "is_unused", deserialize_with = "only_in_text")]
    double_bonus: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Finishing", rename_all = "kebab-case")]
enum SavedFinishing<T> {
    PassHome,
    ReachHome,
    WithAdded(Finishing, Option<Nak>, bool, T),
}

pub(super) fn is_unused<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn only_in_text<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Default + Deserialize<'de>,
    D: Deserializer<'de>,
{
    if deserializer.is_human_readable() { T::deserialize(deserializer) } else { Ok(T::default()) }
}

impl<T: Default + PartialEq> SavedRules<T> {
    /// Also gives `added` back, unless it rides along.
    pub(super) fn pack(rules: Rules, added: T, serializer: &impl Serializer) -> (Self, T) {
        let Rules { throws, shortcuts, back_do, finishing, nak, double_bonus } = rules;
        let is_used = nak.is_some() || double_bonus || !is_unused(&added);
        if is_used && !serializer.is_human_readable() {
            let finishing = SavedFinishing::WithAdded(finishing, nak, double_bonus, added);
            let saved =
                Self { throws, shortcuts, back_do, finishing, nak: None, double_bonus: false };
            return (saved, T::default());
        }
        let finishing = match finishing {
            Finishing::PassHome => SavedFinishing::PassHome,
            Finishing::ReachHome => SavedFinishing::ReachHome,
        };
        (Self { throws, shortcuts, back_do, finishing, nak, double_bonus }, added)
    }

    /// The rules, and what rode along or else `added`.
    pub(super) fn unpack(self, added: T) -> (Rules, T) {
        let Self { throws, shortcuts, back_do, finishing, nak, double_bonus } = self;
        let (finishing, nak, double_bonus, added) = match finishing {
            SavedFinishing::PassHome => (Finishing::PassHome, nak, double_bonus, added),
            SavedFinishing::ReachHome => (Finishing::ReachHome, nak, double_bonus, added),
            SavedFinishing::WithAdded(finishing, nak, bonus, added) => {
                (finishing, nak, bonus, added)
            }
        };
        (Rules { throws, shortcuts, back_do, finishing, nak, double_bonus }, added)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedRules::pack(*self, (), &serializer).0.serialize(serializer)
    }
}

impl From<SavedRules> for Rules {
    fn from(saved: SavedRules) -> Self {
        saved.unpack(()).0
    }
}
