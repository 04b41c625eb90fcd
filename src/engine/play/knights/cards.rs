//! The three tracks, and the progress cards of each (CK44 to CK46).

use crate::cards::{Hand, Resource};
use crate::words::words;

words! {
    /// A track of city improvements, with its deck of progress cards.
    Track, "a track" {
        Science = "science",
        Trade = "trade",
        Politics = "politics",
    }
}

/// One value for each track.
pub type ByTrack<T> = enum_map::EnumMap<Track, T>;

impl Track {
    /// What its levels are paid in (CK15).
    pub const fn commodity(self) -> Resource {
        Resource::COMMODITIES[self as usize]
    }

    /// What a level costs (CK15).
    pub fn cost(self, level: u8) -> Hand {
        Hand::of(level, self.commodity())
    }

    /// The kinds of card in its deck.
    pub fn cards(self) -> impl Iterator<Item = Progress> + Clone {
        Progress::ALL.into_iter().filter(move |card| card.track() == self)
    }
}

words! {
    /// A kind of progress card.
    Progress, "a progress card" {
        Alchemist = "alchemist" | "alchemy",
        Crane = "crane",
        Engineer = "engineer" | "engineering",
        Inventor = "inventor" | "invention",
        Irrigation = "irrigation",
        Medicine = "medicine",
        Mining = "mining",
        Printer = "printer" | "printing",
        Roads = "roads",
        Smith = "smith" | "smithing",
        Harbour = "harbour" | "harbor",
        MasterMerchant = "master-merchant" | "guild-dues",
        Merchant = "merchant",
        Fleet = "fleet",
        ResourceMonopoly = "resource-monopoly",
        TradeMonopoly = "trade-monopoly",
        Bishop = "bishop" | "taxation",
        Constitution = "constitution",
        Deserter = "deserter" | "treason",
        Diplomat = "diplomat" | "diplomacy",
        Intrigue = "intrigue",
        Saboteur = "saboteur" | "sabotage",
        Spy = "spy" | "espionage",
        Warlord = "warlord" | "encouragement",
        Wedding = "wedding",
    }
}

/// One value for each kind of progress card.
pub type ByProgress<T> = enum_map::EnumMap<Progress, T>;

impl Progress {
    /// The deck that it belongs to.
    pub const fn track(self) -> Track {
        match self as u8 {
            0..10 => Track::Science,
            10..16 => Track::Trade,
            _ => Track::Politics,
        }
    }

    /// How many of it the deck has.
    pub const fn copies(self) -> u8 {
        match self {
            Self::Engineer | Self::Printer | Self::Constitution => 1,
            Self::Spy => 3,
            Self::ResourceMonopoly => 4,
            Self::Merchant => 6,
            _ => 2,
        }
    }

    /// Whether it is a point, laid face up as soon as it is drawn (CK42).
    pub const fn is_point(self) -> bool {
        matches!(self, Self::Printer | Self::Constitution)
    }
}

/// The cards one by one.
pub(super) fn each_card(cards: ByProgress<u8>) -> impl Iterator<Item = Progress> {
    cards.into_iter().flat_map(|(card, count)| std::iter::repeat_n(card, count.into()))
}
