//! Keys that would be passed over in silence, and so change a game without anyone knowing.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use crate::rules::RulesDraft;
use crate::words::excerpt;

const RECORD_KEYS: [&str; 10] =
    ["format", "title", "rules", "seats", "names", "seed", "seed_from", "board", "start", "moves"];
const BOARD_KEYS: [&str; 3] = ["hexes", "harbours", "pieces"];

/// Other programs may add their own keys to a record, but not ours misspelt or out of place.
pub(super) fn slip(key: &str) -> Option<String> {
    if RECORD_KEYS.contains(&key) {
        return None;
    }
    let key = excerpt(key);
    let plain = key.trim().to_lowercase();
    let advice = if RulesDraft::KEYS.contains(&plain.as_str()) {
        "it belongs in `rules`".to_owned()
    } else if BOARD_KEYS.contains(&plain.as_str()) {
        "it belongs in `board`".to_owned()
    } else {
        format!(
            "did you mean `{}`?",
            RECORD_KEYS.iter().find(|known| strsim::osa_distance(known, &plain) <= 1)?
        )
    };
    Some(format!("unknown field `{key}`: {advice}"))
}

/// Reads a map, and refuses a key that comes twice, even by two names.
pub(crate) fn once_each<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Display,
    V: Deserialize<'de>,
{
    Ok(OnceEach::deserialize(deserializer)?.0)
}

/// As [`once_each`], where the map may be `null`.
pub(crate) fn once_each_if_any<'de, D, K, V>(deserializer: D) -> Result<Option<BTreeMap<K, V>>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Display,
    V: Deserialize<'de>,
{
    Ok(Option::<OnceEach<K, V>>::deserialize(deserializer)?.map(|map| map.0))
}

struct OnceEach<K, V>(BTreeMap<K, V>);
struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Deserialize<'de> for OnceEach<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Visitor<'de> for Entries<K, V> {
    type Value = OnceEach<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some(key) = entries.next_key::<K>()? {
            if map.contains_key(&key) {
                return Err(A::Error::custom(format_args!("{key} is listed twice")));
            }
            map.insert(key, entries.next_value()?);
        }
        Ok(OnceEach(map))
    }
}
