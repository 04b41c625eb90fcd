//! How seriously a game is played. It is agreed before the first move, and everyone is shown it.

use serde::{Deserialize, Serialize};

use crate::TimeLimit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    pub is_rated: bool,
    pub bars_hints: bool,
    pub bars_undo: bool,
    pub bars_tracker: bool,
    pub clock: Option<TimeLimit>,
}

impl Conduct {
    pub fn is_casual(&self) -> bool {
        *self == Self::default()
    }

    pub fn allows_hints(self) -> bool {
        !self.bars_hints && !self.is_rated
    }

    /// A review of an unfinished game gives chances and counts cards, so it would undo either ban.
    pub fn allows_early_review(self) -> bool {
        self.allows_hints() && !self.bars_tracker
    }
}
