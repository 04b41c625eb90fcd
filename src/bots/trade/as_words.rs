//! Stores cards as the notation lists them, such as `["wood", "wood", "ore"]`.

use serde::{Deserialize, Deserializer, Serializer};
use skerry_engine::{Hand, Resource};

pub fn serialize<S: Serializer>(hand: &Hand, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(hand.cards())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
    Ok(Vec::<Resource>::deserialize(deserializer)?.into_iter().collect())
}
