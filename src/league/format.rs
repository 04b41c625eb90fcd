//! The version of what is stored.

use serde::{Deserialize, Serialize};

/// It reads no other version, so what a newer release has stored is never taken for this one's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format<const VERSION: u32>;

impl<const VERSION: u32> TryFrom<u32> for Format<VERSION> {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Self, Self::Error> {
        if version == VERSION { Ok(Self) } else { Err("another version") }
    }
}

impl<const VERSION: u32> From<Format<VERSION>> for u32 {
    fn from(_: Format<VERSION>) -> Self {
        VERSION
    }
}
