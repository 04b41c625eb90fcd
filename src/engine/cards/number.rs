//! The cards that Clay Crucible plays in place of a roll (CC3).

use crate::words::words;

words! {
    /// One of a seat's seven number cards.
    NumberCard, "a number card" {
        Ace = "ace" | "a" | "1",
        Two = "2",
        Three = "3",
        Four = "4",
        Five = "5",
        Six = "6",
        Seven = "7",
    }
}

/// A set of number cards.
pub type NumberCards = enumset::EnumSet<NumberCard>;

impl NumberCard {
    /// The number that it makes produce. The Ace has none.
    pub fn number(self) -> Option<u8> {
        (self != Self::Ace).then_some(self as u8 + 1)
    }
}
