//! Development cards.

use super::Hand;
use crate::words::words;

words! {
    /// A kind of development card.
    DevCard, "a development card" {
        Knight = "knight" | "soldier",
        Roads = "roads",
        Plenty = "plenty",
        Monopoly = "monopoly",
        Point = "point",
    }
}

/// One value for each kind of development card.
pub type ByCard<T> = enum_map::EnumMap<DevCard, T>;

impl DevCard {
    /// What a card costs (B37).
    pub const COST: Hand = Hand::new([0, 0, 1, 1, 1]);

    /// Whether it is put away once played (B45).
    pub(crate) const fn leaves_the_game(self) -> bool {
        matches!(self, Self::Roads | Self::Plenty | Self::Monopoly)
    }
}
