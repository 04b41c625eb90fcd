//! What is land and what is water, as sets. A game keeps its own copy, since fog can turn out to be land.

use super::{Board, CornerSet, HexId, HexSet, SideSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Ground {
    pub land: HexSet,
    pub sea: HexSet,
    pub land_corners: CornerSet,
    /// Sides with land on a flank (S3).
    pub road_sides: SideSet,
    /// Sides with water on a flank (S3).
    pub ship_sides: SideSet,
}

impl Ground {
    /// Turns a hex of water into land.
    pub(crate) fn raise(&mut self, board: &Board, hex: HexId) {
        self.ship_sides = self.ship_sides - (board[hex].sides & self.road_sides);
        self.road_sides |= board[hex].sides;
        self.land_corners |= board[hex].corners;
        self.land.insert(hex);
        self.sea.remove(hex);
    }
}
