//! What makes a draft unplayable.

use super::atlas::Atlas;
use super::{BoardDraft, Corner, CornerId, Hex, HexDraft, HexId, MAX_COORDINATE, Side, SideId, Terrain};

/// The most hexes within the limit on sides: `n` hexes have at least `3n + √(12n − 3)` (Harary and Harborth).
pub const MOST_HEXES: usize = 95;

/// One reason why a draft is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum BoardFault {
    #[error(
        "the board is too large: its hexes, sea included, may have {} sides and {} corners in all, which is room for \
         {MOST_HEXES} hexes in a round shape and fewer in a long or scattered one",
        SideId::LIMIT,
        CornerId::LIMIT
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
    /// Follows [`TooLarge`](Self::TooLarge), with the count that is over its limit.
    #[error("this one has {0} {1}")]
    Excess(usize, &'static str),
}

/// The faults for those counts that are over their limits.
fn excesses(counts: &[(usize, usize, &'static str)]) -> Vec<BoardFault> {
    let over = counts.iter().filter(|(count, limit, _)| count > limit);
    let mut faults: Vec<_> = over.map(|&(count, _, things)| BoardFault::Excess(count, things)).collect();
    if !faults.is_empty() {
        faults.insert(0, BoardFault::TooLarge);
    }
    faults
}

/// The limits on counts and coordinates.
pub(super) fn bounds(draft: &BoardDraft) -> Result<(), Vec<BoardFault>> {
    let faults = excesses(&[
        (draft.hexes.len(), HexId::LIMIT, "hexes"),
        (draft.harbours.len(), SideId::LIMIT, "harbours"),
        (draft.pieces.len(), CornerId::LIMIT, "starting settlements"),
    ]);
    if !faults.is_empty() {
        return Err(faults);
    }
    let near = |axis: i16| (-MAX_COORDINATE..=MAX_COORDINATE).contains(&axis);
    let far = draft.hexes.iter().find(|hex| !near(hex.at.q) || !near(hex.at.r));
    far.map_or(Ok(()), |hex| Err(vec![BoardFault::FarAway(hex.at)]))
}

/// All other faults.
pub(super) fn faults(draft: &BoardDraft, atlas: &Atlas) -> Vec<BoardFault> {
    let mut faults = Vec::new();
    for (index, hex) in draft.hexes.iter().enumerate() {
        if atlas.repeats.contains(&index) {
            faults.push(BoardFault::RepeatedHex(hex.at));
        }
        faults.extend(hex_fault(hex));
    }
    faults.extend(excesses(&[
        (atlas.sides.len(), SideId::LIMIT, "sides"),
        (atlas.corners.len(), CornerId::LIMIT, "corners"),
    ]));

    let land = |at: &Hex| {
        atlas.hex(*at).map(|id| &atlas.hexes[id.index()]).filter(|hex| hex.terrain != Terrain::Sea)
    };
    let is_land = |at: &Hex| land(at).is_some();
    let is_main = |at: &Hex| land(at).is_some_and(|hex| !hex.outer);
    if !atlas.hexes.iter().any(|hex| is_main(&hex.at)) {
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
