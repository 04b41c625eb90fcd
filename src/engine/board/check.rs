//! What makes a draft unplayable.

use std::collections::{BTreeMap, BTreeSet};

use super::{BoardDraft, Corner, CornerId, Hex, HexDraft, HexId, MAX_COORDINATE, Side, SideId, Terrain};

/// One reason why a draft is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardFault {
    #[error(
        "the board is too large: it may have {} hexes, {} corners and {} sides",
        HexId::LIMIT,
        CornerId::LIMIT,
        SideId::LIMIT
    )]
    TooLarge,
    #[error("the board has no main island")]
    NoLand,
    #[error("hex {0} is more than {MAX_COORDINATE} hexes from 0,0")]
    FarAway(Hex),
    #[error("hex {0} is listed twice")]
    RepeatedHex(Hex),
    #[error("hex {0} has the number {1}, and numbers run from 2 to 12")]
    BadNumber(Hex, u8),
    #[error("hex {0} is {1} and cannot have a number")]
    BarrenNumber(Hex, Terrain),
    #[error("hex {0} is sea and cannot belong to an outer island")]
    OuterSea(Hex),
    #[error("the harbour at {0} is not on a coast")]
    InlandHarbour(Side),
    #[error("there are two harbours at {0}")]
    RepeatedHarbour(Side),
    #[error("the starting settlement at {0} is not on the main island")]
    SettlementOffIsland(Corner),
    #[error("the starting settlement at {0} is too close to another (rule B34)")]
    SettlementTooClose(Corner),
    #[error("the starting road at {0} must lie on a free side of land at its settlement")]
    StrayRoad(Side),
}

pub(super) fn faults(draft: &BoardDraft) -> Vec<BoardFault> {
    // Checked first, so that the work below is bounded.
    if draft.hexes.len() > HexId::LIMIT
        || draft.harbours.len() > SideId::LIMIT
        || draft.pieces.len() > CornerId::LIMIT
    {
        return vec![BoardFault::TooLarge];
    }
    let near = |axis: i16| (-MAX_COORDINATE..=MAX_COORDINATE).contains(&axis);
    if let Some(hex) = draft.hexes.iter().find(|hex| !near(hex.at.q) || !near(hex.at.r)) {
        return vec![BoardFault::FarAway(hex.at)];
    }
    let mut faults = Vec::new();
    let mut hexes = BTreeMap::new();
    for hex in &draft.hexes {
        if hexes.insert(hex.at, hex).is_some() {
            faults.push(BoardFault::RepeatedHex(hex.at));
        }
        faults.extend(hex_fault(hex));
    }
    let corners: BTreeSet<Corner> = hexes.keys().flat_map(|hex| hex.corners()).collect();
    let sides: BTreeSet<Side> = hexes.keys().flat_map(|hex| hex.sides()).collect();
    if corners.len() > CornerId::LIMIT || sides.len() > SideId::LIMIT {
        faults.push(BoardFault::TooLarge);
    }

    let is_land = |at: &Hex| hexes.get(at).is_some_and(|hex| hex.terrain != Terrain::Sea);
    let is_main = |at: &Hex| is_land(at) && hexes.get(at).is_some_and(|hex| !hex.outer);
    if !hexes.keys().any(is_main) {
        faults.push(BoardFault::NoLand);
    }
    for (index, harbour) in draft.harbours.iter().enumerate() {
        if harbour.at.hexes().into_iter().filter(is_land).count() != 1 {
            faults.push(BoardFault::InlandHarbour(harbour.at));
        } else if draft.harbours[..index].iter().any(|other| other.at == harbour.at) {
            faults.push(BoardFault::RepeatedHarbour(harbour.at));
        }
    }
    for (index, piece) in draft.pieces.iter().enumerate() {
        let earlier = &draft.pieces[..index];
        // Corners at most a side apart share two hexes.
        let shared =
            |other: Corner| other.hexes().iter().filter(|hex| piece.settlement.hexes().contains(hex)).count();
        if !piece.settlement.hexes().iter().any(is_main) {
            faults.push(BoardFault::SettlementOffIsland(piece.settlement));
        } else if earlier.iter().any(|other| shared(other.settlement) >= 2) {
            faults.push(BoardFault::SettlementTooClose(piece.settlement));
        }
        if !piece.road.corners().contains(&piece.settlement) || !piece.road.hexes().iter().any(is_land) {
            faults.push(BoardFault::StrayRoad(piece.road));
        }
    }
    faults
}

fn hex_fault(hex: &HexDraft) -> Option<BoardFault> {
    match hex.number {
        _ if hex.outer && hex.terrain == Terrain::Sea => Some(BoardFault::OuterSea(hex.at)),
        Some(_) if !hex.terrain.produces() => Some(BoardFault::BarrenNumber(hex.at, hex.terrain)),
        Some(number) if !(2..=12).contains(&number) => Some(BoardFault::BadNumber(hex.at, number)),
        _ => None,
    }
}
