//! A scenario's errors, each with its places, and its notices.

use skerry_engine::{ChartDraft, ChartFault, RulesFault};

use super::{Cause, Place, Problems};
use crate::Design;

pub(super) fn add_fault(design: &Design, chart: &ChartDraft, fault: ChartFault, errors: &mut Problems) {
    let fog = || chart.fog.hexes.iter().copied().map(Place::Hex).collect();
    let land = |is_start: bool| {
        let hexes = design.land().filter(|hex| design.is_start(hex) == is_start);
        hexes.map(|hex| Place::Hex(hex.at)).collect()
    };
    let (cause, places): (Option<Cause>, Vec<Place>) = match fault {
        ChartFault::RegionsMeet(.., at) => (Some(Cause::RegionsMeet), vec![Place::Corner(at)]),
        ChartFault::NoStart => (Some(Cause::NoStart), land(false)),
        ChartFault::SmallStart(..) => (None, land(true)),
        ChartFault::DeadNumber(_) => (Some(Cause::DeadFogNumber), fog()),
        ChartFault::TerrainStack { .. } | ChartFault::NumberStack { .. } => (None, fog()),
        ChartFault::FogBesideOuter(at) => (Some(Cause::FogBesideOuter), vec![Place::Hex(at)]),
        ChartFault::HarbourInFog(at) => (Some(Cause::HarbourInFog), vec![Place::Side(at)]),
        ChartFault::PieceInFog(at) => (Some(Cause::PieceInFog), vec![Place::Corner(at)]),
        ChartFault::PieceOffStart(at) => (Some(Cause::PieceOffStart), vec![Place::Corner(at)]),
        _ => (None, Vec::new()),
    };
    errors.add(cause.unwrap_or(Cause::Rules(RulesFault::Chart(fault))), &places);
}

pub(super) fn add_notices(design: &Design, chart: &ChartDraft, notices: &mut Problems) {
    if chart.bonus > 0 && chart.regions.len() < 2 {
        notices.add(Cause::NoSecondRegion, &[]);
    }
    for hex in design.land().filter(|hex| hex.terrain.produces() && design.region_of(hex.at).is_none()) {
        if !chart.regions.is_empty() {
            notices.add(Cause::InNoRegion, &[Place::Hex(hex.at)]);
        }
    }
}
