//! What a scenario adds to a board: regions, a bonus, a start, fog, and where the figures begin (V6 to V10, V24).

mod check;
mod draft;
mod fault;
mod region;

use crate::board::{Board, CornerSet, HexId, HexSet, Terrain};
use crate::rules::Bag;
pub use draft::{ChartDraft, FogDraft, Map, RegionDraft};
pub use fault::ChartFault;
pub(crate) use region::Regions;
pub use region::{BadRegion, Region};

/// The most points that a region can be worth.
pub const MOST_BONUS: u8 = 5;

/// A checked chart. A game without a scenario has a plain one, with no regions and no fog.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// Each region's land, in the order of their letters.
    pub regions: Vec<HexSet>,
    /// The corners that the set-up may use.
    pub start: CornerSet,
    /// The hexes that begin under fog.
    pub fog: HexSet,
    /// Where the robber starts, unless that is off the board.
    pub robber: Option<HexId>,
    /// Where the pirate starts, unless that is the frame.
    pub pirate: Option<HexId>,
    pub(crate) stacks: Stacks,
}

/// What the fog still hides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Stacks {
    /// How many of each, in the order of [`Terrain::ALL`].
    pub terrain: [u8; 8],
    pub numbers: Bag,
}

impl Stacks {
    pub(crate) fn tiles(self) -> impl Iterator<Item = Terrain> {
        let counts = Terrain::ALL.into_iter().zip(self.terrain);
        counts.flat_map(|(terrain, count)| std::iter::repeat_n(terrain, count.into()))
    }
}

impl Chart {
    pub(super) fn plain(board: &Board) -> Self {
        Self { start: board.main_corners, robber: board.first_desert(), ..Self::default() }
    }

    /// Each region with its land.
    pub fn lettered(&self) -> impl Iterator<Item = (Region, HexSet)> {
        Region::all().zip(self.regions.iter().copied())
    }

    /// The region that has any of these hexes.
    pub fn region_of(&self, hexes: &[HexId]) -> Option<Region> {
        let has_one = |land: &HexSet| hexes.iter().any(|&hex| land.contains(hex));
        self.lettered().find(|(_, land)| has_one(land)).map(|(region, _)| region)
    }
}
