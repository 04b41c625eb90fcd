//! What a tap on the board does in the designer.

use std::mem::discriminant;

use skerry_design::{ChartEdit, Design, Edit, Place};
use skerry_engine::board::{Corner, Harbour, Hex, HexDraft, Side, Terrain};
use skerry_engine::{Region, Seat};

use super::Workbench;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    Hexes,
    Terrain,
    Numbers,
    Harbours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Swap(Swap),
    /// With `None` it removes the hex.
    Terrain(Option<Terrain>),
    Number(Option<u8>),
    Harbour(Option<Harbour>),
    /// A seat's starting settlement. With `None` it removes one.
    Piece(Option<Seat>),
    Outer,
    Lock,
    Chart(Marker),
}

/// The brushes that make a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Region(Option<Region>),
    Start,
    Fog,
    /// The robber on land, and the pirate at sea.
    Figures,
}

impl Marker {
    fn edit(self, design: &Design, at: Hex) -> ChartEdit {
        let chart = design.chart().cloned().unwrap_or_default();
        let toggled = |place: Option<Hex>| Some(at).filter(|_| place != Some(at));
        match self {
            Self::Region(region) => ChartEdit::Region(at, region),
            Self::Start => ChartEdit::Start(at, design.region_of(at).is_none_or(|(_, region)| !region.start)),
            Self::Fog => ChartEdit::Fog(at, !design.is_fog(at)),
            Self::Figures if design.hex(at).is_some_and(|hex| hex.terrain == Terrain::Sea) => {
                ChartEdit::Pirate(toggled(chart.pirate))
            }
            Self::Figures => ChartEdit::Robber(toggled(chart.robber)),
        }
    }
}

impl Brush {
    /// Whether the two differ at most in what they paint.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Chart(one), Self::Chart(other)) => discriminant(&one) == discriminant(&other),
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    /// Whether it can add hexes beside the board.
    pub fn reaches_the_rim(self) -> bool {
        matches!(self, Self::Terrain(Some(_)))
    }

    /// The places that it can be used on, some of them more than once.
    pub fn places(self, design: &Design) -> Vec<Place> {
        let board = design.board();
        let hexes = board.hexes.iter().map(|hex| hex.at);
        let land = board.hexes.iter().filter(|hex| hex.terrain != Terrain::Sea).map(|hex| hex.at);
        match self {
            Self::Terrain(Some(_)) => hexes.chain(design.rim()).map(Place::Hex).collect(),
            Self::Harbour(None) => board.harbours.iter().map(|harbour| Place::Side(harbour.at)).collect(),
            Self::Harbour(_) | Self::Swap(Swap::Harbours) => {
                design.coast().into_iter().map(Place::Side).collect()
            }
            Self::Piece(None) => board.pieces.iter().map(|piece| Place::Corner(piece.settlement)).collect(),
            Self::Piece(_) => land.flat_map(Hex::corners).map(Place::Corner).collect(),
            Self::Chart(Marker::Region(_) | Marker::Start)
            | Self::Number(_)
            | Self::Outer
            | Self::Swap(Swap::Numbers) => land.map(Place::Hex).collect(),
            Self::Terrain(None) | Self::Swap(_) | Self::Lock | Self::Chart(_) => {
                hexes.map(Place::Hex).collect()
            }
        }
    }
}

/// The road that a settlement gets next, going round it. `None` for one that is not this seat's yet.
fn next_road(design: &Design, seat: Seat, at: Corner) -> Option<Side> {
    let piece = design.board().pieces.iter().find(|piece| piece.seat == seat && piece.settlement == at)?;
    let land =
        at.hexes().into_iter().filter(|&hex| design.hex(hex).is_some_and(|hex| hex.terrain != Terrain::Sea));
    let sides: Vec<Side> = land.flat_map(Hex::sides).filter(|side| side.corners().contains(&at)).collect();
    sides.iter().copied().filter(|&side| side > piece.road).min().or_else(|| sides.iter().copied().min())
}

impl Workbench {
    /// What lay on a hex of fog when it was hidden, as far as undo remembers.
    fn hidden_at(&self, at: Hex) -> Option<HexDraft> {
        let shown = self.past.iter().rev().find(|design| !design.is_fog(at))?;
        shown.hex(at).copied().filter(|_| self.design.is_fog(at))
    }

    pub fn tap(&mut self, place: Place) {
        let Some(brush) = self.brush else { return };
        let edit = match (brush, self.held, place) {
            (Brush::Swap(_), None, _) => return (self.held, self.refusal) = (Some(place), None),
            (Brush::Swap(Swap::Hexes), Some(Place::Hex(one)), Place::Hex(other)) => {
                Edit::SwapHexes(one, other)
            }
            (Brush::Swap(Swap::Terrain), Some(Place::Hex(one)), Place::Hex(other)) => {
                Edit::SwapTerrain(one, other)
            }
            (Brush::Swap(Swap::Numbers), Some(Place::Hex(one)), Place::Hex(other)) => {
                Edit::SwapNumbers(one, other)
            }
            (Brush::Swap(Swap::Harbours), Some(Place::Side(one)), Place::Side(other)) => {
                Edit::SwapHarbours(one, other)
            }
            (Brush::Terrain(terrain), _, Place::Hex(at)) => {
                terrain.map_or(Edit::Remove(at), |terrain| Edit::Terrain(at, terrain))
            }
            (Brush::Number(number), _, Place::Hex(at)) => Edit::Number(at, number),
            (Brush::Harbour(trade), _, Place::Side(at)) => Edit::Harbour(at, trade),
            (Brush::Piece(None), _, Place::Corner(at)) => Edit::RemovePiece(at),
            (Brush::Piece(Some(seat)), _, Place::Corner(at)) => {
                Edit::Piece { seat, settlement: at, road: next_road(&self.design, seat, at) }
            }
            (Brush::Outer, _, Place::Hex(at)) => {
                Edit::Outer(at, self.design.hex(at).is_some_and(|hex| !hex.outer))
            }
            (Brush::Chart(Marker::Fog), _, Place::Hex(at)) if let Some(tile) = self.hidden_at(at) => {
                Edit::Chart(ChartEdit::Unveil(tile))
            }
            (Brush::Chart(marker), _, Place::Hex(at)) => Edit::Chart(marker.edit(&self.design, at)),
            (Brush::Lock, _, Place::Hex(at)) => Edit::Lock(at, !self.design.locks().contains(&at)),
            _ => return,
        };
        self.edit(edit);
    }
}
