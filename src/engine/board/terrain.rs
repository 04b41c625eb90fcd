//! What a hex is made of, what its number is worth, and what a harbour trades.

use crate::cards::Resource;
use crate::words::words;

words! {
    /// What covers a hex.
    Terrain, "a terrain" {
        Forest = "forest",
        Hills = "hills" | "hill",
        Pasture = "pasture",
        Fields = "fields" | "field",
        Mountains = "mountains" | "mountain",
        Desert = "desert",
        Sea = "sea" | "water",
        Gold = "gold",
    }
}

impl Terrain {
    /// The resource that it yields. A gold field has none of its own (S23).
    pub const fn resource(self) -> Option<Resource> {
        match self {
            Self::Forest => Some(Resource::Wood),
            Self::Hills => Some(Resource::Brick),
            Self::Pasture => Some(Resource::Wool),
            Self::Fields => Some(Resource::Wheat),
            Self::Mountains => Some(Resource::Ore),
            Self::Desert | Self::Sea | Self::Gold => None,
        }
    }

    /// Whether it can carry a number.
    pub const fn produces(self) -> bool {
        !matches!(self, Self::Desert | Self::Sea)
    }
}

words! {
    /// A harbour: 3:1 for anything, or 2:1 for one resource.
    Harbour, "a harbour's trade" {
        Any = "any" | "3:1",
        Wood = "wood" | "lumber",
        Brick = "brick" | "clay",
        Wool = "wool" | "sheep",
        Wheat = "wheat" | "grain",
        Ore = "ore",
    }
}

impl Harbour {
    /// The resource that it takes at 2:1.
    pub fn resource(self) -> Option<Resource> {
        (self as usize).checked_sub(1).map(|index| Resource::BASIC[index])
    }
}

/// The dots under a number: the ways in which two dice can show it (B4).
pub const fn dots(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

/// Whether a number is a 6 or an 8 (B4).
pub const fn is_red(number: u8) -> bool {
    matches!(number, 6 | 8)
}
