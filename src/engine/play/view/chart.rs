//! What everyone knows of a scenario's fog and regions, and of Harbourmaster.

use super::View;
use crate::board::{CornerId, HexId, HexSet, SideId, Terrain};
use crate::rules::{Chart, Region, chits_of};
use crate::seat::Seat;

/// Scenarios.
impl<'a> View<'a> {
    /// What the scenario adds to the board.
    pub fn chart(self) -> &'a Chart {
        &self.sc.chart
    }

    /// A hex's present terrain. Under fog it is sea.
    pub fn terrain(self, hex: HexId) -> Terrain {
        self.state.terrain(hex)
    }

    /// The land hexes, with those that have come out of the fog.
    pub fn land(self) -> HexSet {
        self.state.ground.land
    }

    /// The hexes that are still under fog.
    pub fn fog(self) -> HexSet {
        self.state.fog
    }

    /// The terrain that the fog still hides, in no order of drawing (V24).
    pub fn fog_terrain(self) -> impl Iterator<Item = Terrain> + use<> {
        self.state.stacks.tiles()
    }

    /// The numbers that the fog still hides, in rising order.
    pub fn fog_numbers(self) -> impl Iterator<Item = u8> + use<> {
        chits_of(self.state.stacks.numbers)
    }

    /// Those of them that this hex could get (V37).
    pub fn fog_numbers_for(self, hex: HexId) -> impl Iterator<Item = u8> + use<> {
        chits_of(self.state.stacks_for(self.sc, hex).numbers)
    }

    /// The fog that a road or a ship on this side would lift (V25).
    pub fn would_lift(self, side: SideId) -> Option<HexId> {
        self.state.fog_reached(self.sc, side)
    }

    /// Whether a seat has a building in a region.
    pub fn has_settled(self, seat: Seat, region: Region) -> bool {
        self.state.players[seat].regions.contains(region)
    }

    /// Whether a seat started in a region (V8).
    pub fn is_home(self, seat: Seat, region: Region) -> bool {
        self.state.players[seat].home.contains(region)
    }

    /// The bonus that a settlement of a seat's would earn here now, on top of its own point (V9).
    pub fn bonus_at(self, seat: Seat, corner: CornerId) -> u8 {
        let region = self.chart().region_of(&self.board()[corner].hexes);
        if region.is_some_and(|region| self.state.is_new_shore(seat, region)) {
            self.rules().island_bonus
        } else {
            0
        }
    }

    /// Who holds Harbourmaster (V39).
    pub fn harbourmaster(self) -> Option<Seat> {
        self.state.harbourmaster
    }

    /// A seat's harbour points: 1 for a settlement on a harbour, and 2 for a city.
    pub fn harbour_points(self, seat: Seat) -> u8 {
        self.state.harbour_points(self.board(), seat)
    }
}
