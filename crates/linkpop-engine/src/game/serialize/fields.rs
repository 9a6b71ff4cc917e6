//! The fields of a saved game: three, and two more if it has a reshuffle or needs a plan.
//!
//! A format that does not name its fields, such as postcard or bincode, cannot tell whether the last
//! two are there. So there a line that no board has announces them:
//!
//! ```text
//!   ["AS AS"]        history  undone
//!   ["AS AS", "+"]   history  undone  reshuffles  plans
//! ```
//!
//! Inside an internally tagged enum, serde calls every format human-readable. MessagePack then lists the
//! fields without that line, so there they are told apart by their contents.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{BlockId, Cell, Link};

const MORE: &str = "+";

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// The lines of the board's `{:#}`.
    pub(super) start: Vec<String>,
    pub(super) history: Vec<Link>,
    pub(super) undone: Vec<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) reshuffles: Option<Vec<SavedReshuffle>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) plans: Option<Vec<SavedPlan>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedReshuffle {
    /// How many steps come before it.
    pub(super) after: usize,
    pub(super) undone: bool,
    /// In reading order.
    pub(super) blocks: Vec<BlockId>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPlan {
    /// How many steps lead to the position that it clears.
    pub(super) after: usize,
    pub(super) pops: Vec<(Cell, Cell)>,
}

impl SavedGame {
    pub(super) fn write<S: Serializer>(mut self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() && (self.reshuffles.is_some() || self.plans.is_some()) {
            self.start.push(MORE.into());
            self.reshuffles.get_or_insert_default();
            self.plans.get_or_insert_default();
        }
        self.serialize(serializer)
    }

    pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = &["start", "history", "undone", "reshuffles", "plans"];
        let visitor = GameVisitor { is_self_describing: deserializer.is_human_readable() };
        let mut saved = deserializer.deserialize_struct("SavedGame", names, visitor)?;
        saved.start.pop_if(|line| line == MORE);
        Ok(saved)
    }
}

/// One of the last two fields, without its name.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of reshuffles or of plans")]
enum OptionalField {
    Reshuffles(Vec<SavedReshuffle>),
    Plans(Vec<SavedPlan>),
}

struct GameVisitor {
    is_self_describing: bool,
}

impl<'de> Visitor<'de> for GameVisitor {
    type Value = SavedGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SavedGame, A::Error> {
        SavedGame::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<SavedGame, A::Error> {
        let missing = A::Error::missing_field;
        let start: Vec<String> = fields.next_element()?.ok_or_else(|| missing("start"))?;
        let history = fields.next_element()?.ok_or_else(|| missing("history"))?;
        let undone = fields.next_element()?.ok_or_else(|| missing("undone"))?;
        let mut saved = SavedGame { start, history, undone, reshuffles: None, plans: None };
        if saved.start.last().is_some_and(|line| line == MORE) {
            saved.reshuffles = fields.next_element()?.ok_or_else(|| missing("reshuffles"))?;
            saved.plans = fields.next_element()?.ok_or_else(|| missing("plans"))?;
        } else if self.is_self_describing {
            while let Some(field) = fields.next_element()? {
                match field {
                    OptionalField::Reshuffles(list) => saved.reshuffles = Some(list),
                    OptionalField::Plans(list) => saved.plans = Some(list),
                }
            }
        }
        Ok(saved)
    }
}
