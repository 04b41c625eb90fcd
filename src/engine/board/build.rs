//! From a draft to a board: ids and adjacency, worked out once.

use arrayvec::ArrayVec;

use super::atlas::Atlas;
use super::{
    Board, BoardDraft, BoardFault, CornerId, CornerInfo, CornerSet, HexId, HexInfo, Printed, SideId,
    SideInfo, SideSet, Terrain, check,
};

impl Board {
    /// Checks a draft, and lists every fault if it is not a board.
    pub fn new(draft: &BoardDraft) -> Result<Self, Vec<BoardFault>> {
        // Checked first, so that the work below is bounded.
        check::bounds(draft)?;
        let atlas = Atlas::new(&draft.hexes);
        let faults = check::faults(draft, &atlas);
        if faults.is_empty() { Ok(Self::build(draft, &atlas)) } else { Err(faults) }
    }

    fn build(draft: &BoardDraft, atlas: &Atlas) -> Self {
        let blank_corner = |&at| CornerInfo {
            at,
            hexes: ArrayVec::new(),
            links: ArrayVec::new(),
            sides: Default::default(),
            harbours: Default::default(),
        };
        let mut board = Self {
            hexes: Vec::with_capacity(atlas.hexes.len()),
            corners: atlas.corners.iter().map(blank_corner).collect(),
            sides: Vec::with_capacity(atlas.sides.len()),
            harbours: Vec::with_capacity(draft.harbours.len()),
            printed: Vec::new(),
            ground: Default::default(),
            outer: Default::default(),
            main_corners: Default::default(),
        };
        board.add_hexes(atlas);
        board.add_sides(atlas);
        for harbour in &draft.harbours {
            let side = atlas.side(harbour.at);
            board.harbours.push((side, harbour.trade));
            for end in board[side].ends {
                board.corners[end.index()].harbours.insert(harbour.trade);
            }
        }
        for piece in &draft.pieces {
            board.printed.push(Printed {
                seat: piece.seat,
                settlement: atlas.corner(piece.settlement),
                road: atlas.side(piece.road),
                starred: piece.starred,
            });
        }
        board
    }

    fn add_hexes(&mut self, atlas: &Atlas) {
        for (index, draft) in atlas.hexes.iter().enumerate() {
            let id = HexId::new(index);
            let mut hex = HexInfo {
                at: draft.at,
                terrain: draft.terrain,
                number: draft.number,
                outer: draft.outer,
                corners: Default::default(),
                sides: SideSet::default(),
                neighbours: Default::default(),
                ring: [CornerId::new(0); 6],
            };
            let (corners, sides, neighbours) = (hex.at.corners(), hex.at.sides(), hex.at.neighbours());
            for way in 0..6 {
                let corner = atlas.corner(corners[way]);
                self.corners[corner.index()].hexes.push(id);
                hex.corners.insert(corner);
                hex.ring[way] = corner;
                hex.sides.insert(atlas.side(sides[way]));
                if let Some(neighbour) = atlas.hex(neighbours[way]) {
                    hex.neighbours.insert(neighbour);
                }
            }
            if hex.terrain == Terrain::Sea {
                self.ground.sea.insert(id);
            } else {
                self.ground.land.insert(id);
                self.ground.land_corners |= hex.corners;
                self.ground.road_sides |= hex.sides;
                if hex.outer {
                    self.outer.insert(id);
                } else {
                    self.main_corners |= hex.corners;
                }
            }
            self.hexes.push(hex);
        }
    }

    fn add_sides(&mut self, atlas: &Atlas) {
        for (index, &at) in atlas.sides.iter().enumerate() {
            let (id, [one, other]) = (SideId::new(index), at.corners());
            let (one, other) = (atlas.corner(one), atlas.corner(other));
            for (here, there) in [(one, other), (other, one)] {
                self.corners[here.index()].links.push((id, there));
                self.corners[here.index()].sides.insert(id);
            }
            let (mut hexes, mut land_flanks) = (ArrayVec::new(), 0);
            for flank in at.hexes() {
                if let Some(hex) = atlas.hex(flank) {
                    hexes.push(hex);
                    land_flanks += u8::from(self.ground.land.contains(hex));
                }
            }
            if land_flanks < 2 {
                self.ground.ship_sides.insert(id);
            }
            self.sides.push(SideInfo {
                at,
                ends: [one, other],
                hexes,
                corners: CornerSet::only(one) | CornerSet::only(other),
            });
        }
    }
}
