//! The board: which places exist and how they touch. It never changes during a game.

mod atlas;
mod build;
mod check;
mod coordinates;
mod draft;
mod ground;
mod ids;
mod room;
mod terrain;

use std::ops::Index;

use arrayvec::ArrayVec;

use crate::Seat;
pub use check::{BoardFault, MOST_HEXES};
use coordinates::MAX_COORDINATE;
pub use coordinates::{BadPlace, Corner, Hex, Side};
pub use draft::{BoardDraft, HarbourDraft, HexDraft, PrintedDraft};
pub(crate) use ground::Ground;
pub use ids::{CornerId, CornerSet, HexId, HexSet, SideId, SideSet};
pub use terrain::{Harbour, Terrain, dots, is_red};

/// A checked board. Index it with one of its own ids to learn about a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    hexes: Vec<HexInfo>,
    corners: Vec<CornerInfo>,
    sides: Vec<SideInfo>,
    harbours: Vec<(SideId, Harbour)>,
    printed: Vec<Printed>,
    pub(crate) ground: Ground,
    pub(crate) outer: HexSet,
    pub(crate) main_corners: CornerSet,
}

/// What a board knows of a hex.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HexInfo {
    /// Its name.
    pub at: Hex,
    /// What covers it. Under fog it is sea: see [`View::terrain`](crate::View::terrain).
    pub terrain: Terrain,
    /// The number that it starts with; chits can move in play.
    pub number: Option<u8>,
    /// Whether it belongs to a small island of Greater Catan.
    pub outer: bool,
    /// Its six corners.
    pub corners: CornerSet,
    /// Its six sides.
    pub sides: SideSet,
    /// The hexes of play beside it.
    pub neighbours: HexSet,
    /// Its corners again, clockwise.
    pub(crate) ring: [CornerId; 6],
}

/// What a board knows of a corner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CornerInfo {
    /// Its name.
    pub at: Corner,
    /// The hexes of play that meet here.
    pub hexes: ArrayVec<HexId, 3>,
    /// Each side that ends here, with the corner at its other end.
    pub links: ArrayVec<(SideId, CornerId), 3>,
    /// The sides that end here.
    pub sides: SideSet,
    /// The harbours that serve it.
    pub harbours: enumset::EnumSet<Harbour>,
}

/// What a board knows of a side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SideInfo {
    /// Its name.
    pub at: Side,
    /// Its two ends.
    pub ends: [CornerId; 2],
    /// The hexes of play on its flanks.
    pub hexes: ArrayVec<HexId, 2>,
    /// Its ends again, as a set.
    pub(crate) corners: CornerSet,
}

/// A printed starting settlement and its road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// Whose they are.
    pub seat: Seat,
    /// Where the settlement stands.
    pub settlement: CornerId,
    /// Where the road lies.
    pub road: SideId,
    /// Whether this is the suggested first harvest.
    pub starred: bool,
}

impl Board {
    /// The corners where a settlement may stand, by the distance rule alone, once `buildings` stand.
    pub fn sites_beside(&self, buildings: CornerSet) -> CornerSet {
        let neighbours = buildings.iter().flat_map(|corner| self[corner].links.iter().map(|&(_, next)| next));
        self.ground.land_corners - buildings - neighbours.collect()
    }

    /// Every hex of play, in reading order.
    pub fn hexes(&self) -> impl Iterator<Item = HexId> + use<> {
        (0..self.hexes.len()).map(HexId::new)
    }

    pub(crate) fn hex_count(&self) -> usize {
        self.hexes.len()
    }

    /// Every corner in play.
    pub fn corners(&self) -> impl Iterator<Item = CornerId> + use<> {
        (0..self.corners.len()).map(CornerId::new)
    }

    /// Every side in play.
    pub fn sides(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len()).map(SideId::new)
    }

    /// The land hexes. What lies under fog is sea to the board: see [`View::land`](crate::View::land).
    pub fn land(&self) -> HexSet {
        self.ground.land
    }

    /// The corners of these hexes.
    pub fn corners_of(&self, hexes: HexSet) -> CornerSet {
        hexes.iter().fold(CornerSet::default(), |corners, hex| corners | self[hex].corners)
    }

    /// The same board with land in place of some of its sea, as when fog has lifted. Every id keeps its meaning.
    pub fn with_land(&self, found: &[(HexId, Terrain)]) -> Self {
        let mut board = self.clone();
        for &(hex, terrain) in
            found.iter().filter(|&&(hex, terrain)| self.ground.sea.contains(hex) && terrain != Terrain::Sea)
        {
            board.ground.raise(self, hex);
            board.hexes[hex.index()].terrain = terrain;
        }
        board
    }

    /// The corners at the ends of these sides.
    pub(crate) fn ends_of(&self, sides: SideSet) -> CornerSet {
        sides.iter().fold(CornerSet::default(), |ends, side| ends | self[side].corners)
    }

    /// The sides that end at these corners.
    pub(crate) fn sides_at(&self, corners: CornerSet) -> SideSet {
        corners.iter().fold(SideSet::default(), |sides, corner| sides | self[corner].sides)
    }

    /// The harbours, each with its side of coast.
    pub fn harbours(&self) -> &[(SideId, Harbour)] {
        &self.harbours
    }

    /// The printed starting pieces, if the board has any.
    pub fn printed(&self) -> &[Printed] {
        &self.printed
    }

    /// The id of a hex, if it is in play.
    pub fn hex(&self, at: Hex) -> Option<HexId> {
        self.hexes.binary_search_by_key(&at, |hex| hex.at).ok().map(HexId::new)
    }

    /// The id of a corner, if it is in play.
    pub fn corner(&self, at: Corner) -> Option<CornerId> {
        self.corners.binary_search_by_key(&at, |corner| corner.at).ok().map(CornerId::new)
    }

    /// The id of a side, if it is in play.
    pub fn side(&self, at: Side) -> Option<SideId> {
        self.sides.binary_search_by_key(&at, |side| side.at).ok().map(SideId::new)
    }

    /// Where the robber starts: the first desert in reading order (B6, F4).
    pub fn first_desert(&self) -> Option<HexId> {
        self.hexes().find(|&hex| self[hex].terrain == Terrain::Desert)
    }
}

impl Index<HexId> for Board {
    type Output = HexInfo;

    fn index(&self, id: HexId) -> &HexInfo {
        &self.hexes[id.index()]
    }
}

impl Index<CornerId> for Board {
    type Output = CornerInfo;

    fn index(&self, id: CornerId) -> &CornerInfo {
        &self.corners[id.index()]
    }
}

impl Index<SideId> for Board {
    type Output = SideInfo;

    fn index(&self, id: SideId) -> &SideInfo {
        &self.sides[id.index()]
    }
}
