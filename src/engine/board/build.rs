//! From a draft to a board: ids and adjacency, worked out once.

use super::{
    Board, BoardDraft, BoardFault, CornerId, CornerInfo, CornerSet, Hex, HexId, HexInfo, HexSet, Printed,
    SideId, SideInfo, SideSet, Terrain, check,
};

fn sorted<T: Ord>(places: impl Iterator<Item = T>) -> Vec<T> {
    let mut places: Vec<T> = places.collect();
    places.sort_unstable();
    places.dedup();
    places
}

/// Where `place` stands among `places`, which hold it.
fn rank<T: Ord>(places: &[T], place: T) -> usize {
    places.partition_point(|other| *other < place)
}

impl Board {
    /// Checks a draft, and lists every fault if it is not a board.
    pub fn new(draft: &BoardDraft) -> Result<Self, Vec<BoardFault>> {
        let faults = check::faults(draft);
        if faults.is_empty() { Ok(Self::build(draft)) } else { Err(faults) }
    }

    fn build(draft: &BoardDraft) -> Self {
        let mut drafts = draft.hexes.clone();
        drafts.sort_unstable_by_key(|hex| hex.at);
        let corner_names = sorted(drafts.iter().flat_map(|hex| hex.at.corners()));
        let side_names = sorted(drafts.iter().flat_map(|hex| hex.at.sides()));
        let hex_id = |at: Hex| drafts.binary_search_by_key(&at, |hex| hex.at).ok().map(HexId::new);
        let corner_id = |at| CornerId::new(rank(&corner_names, at));
        let side_id = |at| SideId::new(rank(&side_names, at));

        let hexes: Vec<HexInfo> = drafts
            .iter()
            .map(|hex| HexInfo {
                at: hex.at,
                terrain: hex.terrain,
                number: hex.number,
                outer: hex.outer,
                corners: hex.at.corners().into_iter().map(corner_id).collect(),
                sides: hex.at.sides().into_iter().map(side_id).collect(),
                neighbours: hex.at.neighbours().into_iter().filter_map(hex_id).collect(),
            })
            .collect();
        let sides: Vec<SideInfo> = side_names
            .iter()
            .map(|&at| SideInfo {
                at,
                ends: at.corners().map(corner_id),
                hexes: at.hexes().into_iter().filter_map(hex_id).collect(),
            })
            .collect();
        let mut corners: Vec<CornerInfo> = corner_names
            .iter()
            .map(|&at| CornerInfo {
                at,
                hexes: at.hexes().into_iter().filter_map(hex_id).collect(),
                links: Default::default(),
                sides: Default::default(),
                harbours: Default::default(),
            })
            .collect();
        for (index, side) in sides.iter().enumerate() {
            let [one, other] = side.ends;
            for (here, there) in [(one, other), (other, one)] {
                corners[here.index()].links.push((SideId::new(index), there));
                corners[here.index()].sides.insert(SideId::new(index));
            }
        }
        for harbour in &draft.harbours {
            for end in harbour.at.corners() {
                corners[corner_id(end).index()].harbours.insert(harbour.trade);
            }
        }

        let hexes_where = |wanted: fn(&HexInfo) -> bool| -> HexSet {
            (0..hexes.len()).filter(|&index| wanted(&hexes[index])).map(HexId::new).collect()
        };
        let corners_of =
            |set: HexSet| set.iter().fold(CornerSet::default(), |all, hex| all | hexes[hex.index()].corners);
        let land = hexes_where(|hex| hex.terrain != Terrain::Sea);
        let outer = hexes_where(|hex| hex.outer);
        let sides_where = |wanted: fn(usize) -> bool| -> SideSet {
            let land_flanks = |side: &SideInfo| side.hexes.iter().filter(|&&hex| land.contains(hex)).count();
            (0..sides.len()).filter(|&index| wanted(land_flanks(&sides[index]))).map(SideId::new).collect()
        };
        Self {
            land,
            outer,
            sea: hexes_where(|hex| hex.terrain == Terrain::Sea),
            land_corners: corners_of(land),
            main_corners: corners_of(land - outer),
            road_sides: sides_where(|land_flanks| land_flanks > 0),
            ship_sides: sides_where(|land_flanks| land_flanks < 2),
            harbours: draft.harbours.iter().map(|harbour| (side_id(harbour.at), harbour.trade)).collect(),
            printed: (draft.pieces.iter())
                .map(|piece| Printed {
                    seat: piece.seat,
                    settlement: corner_id(piece.settlement),
                    road: side_id(piece.road),
                    starred: piece.starred,
                })
                .collect(),
            hexes,
            corners,
            sides,
        }
    }
}
