//! Saved rules, and the fields that are left out unless they are used.

use serde::{Deserialize, Serialize, Serializer};

use crate::{Finishing, Nak, Rules, Shortcuts, Throws};

/// A field that text formats leave out while it has its default value. Binary formats keep it, as
/// most of them know a field only by its place.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Optional<T> {
    pub(super) value: T,
    #[serde(skip)]
    left_out: bool,
}

impl<T: Default + PartialEq> Optional<T> {
    pub(super) fn new(value: T, serializer: &impl Serializer) -> Self {
        Self { left_out: value == T::default() && serializer.is_human_readable(), value }
    }

    pub(super) fn is_left_out(&self) -> bool {
        self.left_out
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct SavedRules {
    throws: Throws,
    shortcuts: Shortcuts,
    back_do: bool,
    finishing: Finishing,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    nak: Optional<Option<Nak>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    double_bonus: Optional<bool>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { throws, shortcuts, back_do, finishing, .. } = *self;
        let nak = Optional::new(self.nak, &serializer);
        let double_bonus = Optional::new(self.double_bonus, &serializer);
        SavedRules { throws, shortcuts, back_do, finishing, nak, double_bonus }
            .serialize(serializer)
    }
}

impl From<SavedRules> for Rules {
    fn from(saved: SavedRules) -> Self {
        let SavedRules { throws, shortcuts, back_do, finishing, nak, double_bonus } = saved;
        Self {
            throws,
            shortcuts,
            back_do,
            finishing,
            nak: nak.value,
            double_bonus: double_bonus.value,
        }
    }
}
