//! The terms of a trade, as saves and messages hold them.

use serde::{Deserialize, Serialize};
use skerry_engine::{Action, Allowed, Hand, Seat, check_terms};

/// What the active seat would give and get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "as_words")]
    pub give: Hand,
    #[serde(with = "as_words")]
    pub take: Hand,
}

impl Terms {
    /// Terms with a side left open can only be answered with a counter-offer.
    pub fn check(self) -> Allowed {
        check_terms(self.give, self.take)
    }

    /// The same terms from the other side of the table.
    pub fn flipped(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    pub fn with(self, rival: Seat) -> Action {
        Action::Trade { with: rival, give: self.give, take: self.take }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Accept,
    Decline,
    Counter(Terms),
}

/// Stores cards as the notation lists them, such as `["wood", "wood", "ore"]`.
pub mod as_words {
    use serde::{Deserialize, Deserializer, Serializer};
    use skerry_engine::{Hand, Resource};

    pub fn serialize<S: Serializer>(hand: &Hand, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(hand.cards())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        Ok(Vec::<Resource>::deserialize(deserializer)?.into_iter().collect())
    }
}
