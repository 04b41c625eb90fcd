//! What is saved beside the record, so that a reload changes nothing.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use skerry_screen::{Host, Kept};
use skerry_table::Arrangements;

/// How a game is being played: the table's arrangements, and what this device has half chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sitting {
    #[serde(flatten)]
    pub arrangements: Arrangements,
    #[serde(flatten)]
    pub kept: Kept,
}

/// Each half is read from the same text. Deriving this would compile a second reader for all that they hold.
impl<'de> Deserialize<'de> for Sitting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let arrangements = serde_json::from_str(text).map_err(D::Error::custom)?;
        // What was half chosen is not worth a game.
        Ok(Self { arrangements, kept: serde_json::from_str(text).unwrap_or_default() })
    }
}

impl Sitting {
    pub fn of(host: &Host) -> Self {
        Self { arrangements: host.table().arrangements().clone(), kept: host.device.kept() }
    }

    /// What carries over to another game at this table.
    pub fn habits(&self) -> Self {
        Self { arrangements: self.arrangements.habits(), kept: Kept::speaking(self.kept.languages.clone()) }
    }
}

impl From<Arrangements> for Sitting {
    fn from(arrangements: Arrangements) -> Self {
        Self { arrangements, kept: Kept::default() }
    }
}
