//! What the game is waiting for. All of it is public knowledge.

use super::Auction;
use super::knights::Step;
use crate::board::{CornerId, HexId, SideId};
use crate::seat::{BySeat, Seats};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
#[non_exhaustive]
pub enum Phase {
    /// The auction's secret picks (N21).
    Picking { waiting: Seats },
    /// The draw of the auction's acting order (N22).
    Drawing,
    /// The auction's moves and bribes (N23).
    Bidding(Auction),
    /// A starting building; `step` counts the snake's placements from 0 (B15).
    Placing { step: u8 },
    /// The road or ship of the starting building `at`.
    Linking { step: u8, at: CornerId },
    /// The pick of a first harvest (B11).
    Harvest { step: u8 },
    /// The active seat's free choice, before or after production (B18).
    Turn,
    /// Discards, in any order (B29).
    Discard { owing: Seats },
    /// The move of the robber or the pirate (B30).
    Robber,
    /// A soldier's theft (N12).
    Steal,
    /// A piece from Road Building (B40).
    FreeRoute { last: bool },
    /// Picks from gold fields, in turn order (S24).
    Gold {
        owed: BySeat<u8>,
        #[doc(hidden)]
        then: Then,
    },
    /// A number for an outer hex beside `side` (G16).
    Chit {
        side: SideId,
        #[doc(hidden)]
        then: Then,
    },
    /// The next card of the open row (N18).
    Reveal {
        #[doc(hidden)]
        then: Then,
    },
    /// Something that only Cities & Knights has.
    Knights(Step),
    /// Nothing: the game has ended, by a win, a resignation or the deadlock rule (B57).
    Over { winners: Seats, deadlock: bool },
    /// The draw of what lies under the fog at `hex` (V26).
    Fog {
        hex: HexId,
        #[doc(hidden)]
        then: Then,
    },
}

/// Where the game goes on once an interruption is dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[doc(hidden)]
pub enum Then {
    /// The auction if there is one, or else the set-up.
    Opening,
    /// A step of the set-up.
    Placing(u8),
    /// The road or ship of a starting building.
    Linking(u8, CornerId),
    /// A pick of a first harvest.
    Harvest(u8),
    /// The second piece of Road Building.
    LastFreeRoute,
    /// The Aqueducts of the seats that the roll gave nothing (CK17).
    Aqueduct(Seats),
    /// The active seat's turn.
    Turn,
}

/// In what capacity the active seat acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Role {
    /// Before the first turn.
    Opening,
    /// An ordinary turn.
    Lead,
    /// The second part of a paired turn (F12).
    Partner,
    /// The special building phase (F16).
    Builder,
}
