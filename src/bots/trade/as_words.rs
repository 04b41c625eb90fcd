//! Stores cards as the notation lists them, such as `["wood", "wood", "ore"]`.

use serde::{Deserialize, Deserializer, Serializer};
use skerry_engine::{Hand, Resource};

pub fn serialize<S: Serializer>(hand: &Hand, serializer: S) -> Result<S::Ok, S::Error> {
    // Some formats must know the length first.
    serializer.collect_seq(hand.cards().collect::<Vec<_>>())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
    Ok(Vec::<Resource>::deserialize(deserializer)?.into_iter().collect())
}
