//! A chart as a record writes it: not yet checked.

use serde::{Deserialize, Serialize};

use crate::board::{Hex, Terrain};
use crate::words::words;

words! {
    /// A scenario of Seafarers (V1 to V5).
    #[non_exhaustive]
    Map, "a map" {
        /// Heading for New Shores.
        NewShores = "new-shores",
        /// The Four Islands, or for five and six players the Six.
        FourIslands = "four-islands" | "six-islands",
        /// The Fog Islands.
        FogIslands = "fog-islands",
        /// Through the Desert.
        Desert = "desert",
        /// New World.
        NewWorld = "new-world",
    }
}

/// The `chart` of a record's rules: all that a scenario adds to its board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ChartDraft {
    /// The scenario that it was dealt from. This is only its name, and decides nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<Map>,
    /// The usual target, before Cities & Knights and Harbourmaster add to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u8>,
    /// The points for a seat's first settlement in a region that is not its home (V9).
    pub bonus: u8,
    /// The regions, lettered from A. With none, the set-up may use all of the main island.
    pub regions: Vec<RegionDraft>,
    /// The fog and its stacks.
    #[serde(skip_serializing_if = "FogDraft::is_empty")]
    pub fog: FogDraft,
    /// Where the robber starts, unless that is off the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub robber: Option<Hex>,
    /// Where the pirate starts, unless that is the frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pirate: Option<Hex>,
}

/// One region of a chart (V7).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RegionDraft {
    /// Its land.
    pub hexes: Vec<Hex>,
    /// Whether the set-up may use it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub start: bool,
}

/// The fog of a chart (V24). The stacks have no order: a draw is dealt from what is left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FogDraft {
    /// The hexes that it hides. The board lists them as sea.
    pub hexes: Vec<Hex>,
    /// The stack of terrain: one for each of those hexes.
    pub terrain: Vec<Terrain>,
    /// The stack of numbers: one for each terrain that produces.
    pub numbers: Vec<u8>,
}

impl RegionDraft {
    /// A region of these hexes.
    pub fn new(hexes: Vec<Hex>, start: bool) -> Self {
        Self { hexes, start }
    }
}

impl FogDraft {
    /// Whether there is neither fog nor a stack.
    pub fn is_empty(&self) -> bool {
        self.hexes.is_empty() && self.terrain.is_empty() && self.numbers.is_empty()
    }

    /// How many numbers its terrain calls for.
    pub fn numbers_wanted(&self) -> usize {
        self.terrain.iter().filter(|terrain| terrain.produces()).count()
    }
}
