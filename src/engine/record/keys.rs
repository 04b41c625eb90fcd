//! The top level of a file: its version, and keys that would change a game by being passed over in silence.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use crate::message::excerpt;
use crate::rules::RulesDraft;

const RECORD_KEYS: [&str; 10] =
    ["format", "title", "rules", "seats", "names", "seed", "seed_from", "board", "start", "moves"];
const BOARD_KEYS: [&str; 3] = ["hexes", "harbours", "pieces"];

/// What is read before the rest, since a later format may differ in everything else.
#[derive(Default)]
pub(super) struct Header {
    pub format: Option<u64>,
    /// The first key that looks like a mistake, as a message.
    pub slip: Option<String>,
}

impl<'de> Deserialize<'de> for Header {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Header {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            if key != "format" {
                entries.next_value::<IgnoredAny>()?;
                self.slip = self.slip.or_else(|| slip(&key));
            } else if self.format.is_none() {
                self.format = Some(entries.next_value()?);
            } else {
                return Err(A::Error::duplicate_field("format"));
            }
        }
        Ok(self)
    }
}

/// Other programs may add their own keys to a record, but not ours misspelt or out of place.
fn slip(key: &str) -> Option<String> {
    if RECORD_KEYS.contains(&key) {
        return None;
    }
    let key = excerpt(key);
    let plain = key.trim().to_ascii_lowercase();
    let advice = if RulesDraft::KEYS.contains(&plain.as_str()) {
        "it belongs in `rules`".to_owned()
    } else if BOARD_KEYS.contains(&plain.as_str()) {
        "it belongs in `board`".to_owned()
    } else {
        // A word one slip away keeps one of its ends. That spares a file of many keys the costly comparison.
        let is_near = |known: &str| {
            (plain.starts_with(&known[..1]) || plain.ends_with(&known[known.len() - 1..]))
                && known.len().abs_diff(plain.chars().count()) <= 1
                && strsim::osa_distance(known, &plain) <= 1
        };
        format!("did you mean `{}`?", RECORD_KEYS.iter().find(|known| is_near(known))?)
    };
    Some(format!("`{key}` is not a known key: {advice}"))
}
