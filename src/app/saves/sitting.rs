//! What is saved beside the record, so that a reload changes nothing.

use serde::{Deserialize, Serialize};
use skerry_screen::{Host, Kept};
use skerry_table::Arrangements;

/// How a game is being played: the table's arrangements, and what this device has half chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    #[serde(flatten)]
    pub arrangements: Arrangements,
    #[serde(flatten)]
    pub kept: Kept,
}

impl Sitting {
    pub fn of(host: &Host) -> Self {
        Self { arrangements: host.table().arrangements().clone(), kept: host.device.kept() }
    }

    /// What carries over to another game at this table.
    pub fn habits(&self) -> Self {
        Self { arrangements: self.arrangements.habits(), kept: self.kept.habits() }
    }
}

impl From<Arrangements> for Sitting {
    fn from(arrangements: Arrangements) -> Self {
        Self { arrangements, kept: Kept::default() }
    }
}
