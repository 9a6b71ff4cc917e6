//! Saved rules, and with them the values that version 0.1.0 did not have.
//!
//! A text format gets those as [`Added`] fields. A binary format may know a field only by its
//! place, so it can gain none, but an enum can gain a variant: there they are all saved inside
//! `finishing`. Either way, what uses none of them is saved as it always was.
//!
//! Reading takes both forms from any format, because serde calls every format text while it works
//! on a tagged enum or a flattened struct.

use core::mem::take;

use serde::de::{IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, forward_to_deserialize_any};

use crate::{Finishing, Nak, Rules, Shortcuts, Throws};

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedRules::pack(*self, Nothing(()), &serializer).0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(SavedRules::read(deserializer)?.unpack(Nothing(())).0)
    }
}

/// `T` is what the holder of the rules, a game or a replay, has gained.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
pub(super) struct SavedRules<T> {
    throws: Throws,
    shortcuts: Shortcuts,
    back_do: bool,
    finishing: SavedFinishing<T>,
    #[serde(default, skip_serializing_if = "Added::is_left_out")]
    nak: Added<Option<Nak>>,
    #[serde(default, skip_serializing_if = "Added::is_left_out")]
    double_bonus: Added<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Finishing", rename_all = "kebab-case")]
enum SavedFinishing<T> {
    PassHome,
    ReachHome,
    WithAdded(Finishing, Option<Nak>, bool, T),
}

impl<T: Default + PartialEq> SavedRules<T> {
    /// Also gives `added` back, unless it is saved inside the rules.
    pub(super) fn pack(rules: Rules, mut added: T, serializer: &impl Serializer) -> (Self, T) {
        let Rules { throws, shortcuts, back_do, finishing, mut nak, mut double_bonus } = rules;
        let is_used = nak.is_some() || double_bonus || added != T::default();
        let finishing = match finishing {
            _ if is_used && !serializer.is_human_readable() => SavedFinishing::WithAdded(
                finishing,
                take(&mut nak),
                take(&mut double_bonus),
                take(&mut added),
            ),
            Finishing::PassHome => SavedFinishing::PassHome,
            Finishing::ReachHome => SavedFinishing::ReachHome,
        };
        let double_bonus = Added::last(double_bonus);
        let nak = Added::before(nak, &double_bonus);
        (Self { throws, shortcuts, back_do, finishing, nak, double_bonus }, added)
    }

    /// The rules, and what was saved inside them or else `added`.
    pub(super) fn unpack(self, added: T) -> (Rules, T) {
        let Self { throws, shortcuts, back_do, finishing, nak, double_bonus } = self;
        let (finishing, nak, double_bonus, added) = match finishing {
            SavedFinishing::PassHome => (Finishing::PassHome, nak.value, double_bonus.value, added),
            SavedFinishing::ReachHome => {
                (Finishing::ReachHome, nak.value, double_bonus.value, added)
            }
            SavedFinishing::WithAdded(finishing, nak, bonus, added) => {
                (finishing, nak, bonus, added)
            }
        };
        (Rules { throws, shortcuts, back_do, finishing, nak, double_bonus }, added)
    }

    pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>
    where
        T: Deserialize<'de>,
    {
        Self::deserialize(WithAddedFields { deserializer, added: 2 })
    }
}

/// What rules gain when nothing holds them: a unit. In a tagged enum or a flattened struct, CBOR's
/// unit comes back as a `None`, which `()` itself would refuse.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
struct Nothing(());

impl<'de> Deserialize<'de> for Nothing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            IgnoredAny::deserialize(deserializer).map(|_| Self(()))
        } else {
            <()>::deserialize(deserializer).map(Self)
        }
    }
}

/// A field at the end of a struct. It is left out unless it, or one after it, is used: a gap would
/// shift the later fields where a struct is saved as a list, as in MessagePack.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Added<T> {
    pub(super) value: T,
    #[serde(skip)]
    is_saved: bool,
}

impl<T: Default + PartialEq> Added<T> {
    pub(super) fn last(value: T) -> Self {
        Self { is_saved: value != T::default(), value }
    }

    pub(super) fn before<U>(value: T, next: &Added<U>) -> Self {
        Self { is_saved: next.is_saved || value != T::default(), value }
    }

    pub(super) fn is_left_out(&self) -> bool {
        !self.is_saved
    }
}

/// Reads a struct whose last fields are [`Added`]. A binary format is not told of those, since one
/// like postcard reads as many values as there are fields. One that knows where a struct ends gives
/// all that it finds anyway.
pub(super) struct WithAddedFields<D> {
    pub(super) deserializer: D,
    pub(super) added: usize,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for WithAddedFields<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let hidden = if self.deserializer.is_human_readable() { 0 } else { self.added };
        self.deserializer.deserialize_struct(name, &fields[..fields.len() - hidden], visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.deserializer.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
